import { endsOf, isOnBoard, kindOfMove, type MoveKind, RULES } from "@class2048/rules";
import type { Shown } from "@class2048/sandbox/core";
import { type Diagnosis, type Evidence, withFacts } from "../diagnosis.ts";
import { calledName } from "../source/tree-search.ts";
import type { Watched } from "./watch-run.ts";

const REASONS: Partial<Record<MoveKind, string>> = {
  jump: "those cells are not neighbours",
  diagonal: "those cells touch only at a corner",
  "same cell": "that is the same cell twice",
  "off the board": "that leads off the board",
};

/** A pass asked moveTo to move a tile that has to move, in a way that is never allowed. */
function refusedMove({ task, lead }: Evidence): { args: Shown[]; reason: string } | undefined {
  if (RULES[task.id].family !== "pass" || lead.fault !== "wrong-result") return undefined;
  const { given, answer, outcome } = lead;
  for (const { name, args, returned } of outcome.innerCalls ?? []) {
    if (name !== "moveTo" || returned !== false || args.length < 4) continue;
    const [[row, col]] = endsOf(args as number[]);
    const reason = REASONS[kindOfMove(given.grid, args as number[])];
    const shouldMove =
      isOnBoard([row, col], given.grid.length) &&
      given.grid[row]?.[col] &&
      answer.grid[row][col] !== outcome.grid[row][col];
    if (reason && shouldMove) return { args, reason };
  }
  return undefined;
}

export const REFUSED_MOVE: Diagnosis = {
  mistake: "a pass asks for a move that is not allowed",
  holds: refusedMove,
  hint: "A tile that should move stays, because moveTo turns down what it is asked.",
  advice: "Which cell do you send the tile to?",
};

export const REFUSED_CALL: Diagnosis<Watched> = withFacts({
  mistake: "a call of moveTo is refused",
  holds: (watched: Watched) => {
    const refused = refusedMove(watched);
    const callers = watched.steps.filter(({ site }) =>
      site.nodes.some((node) => calledName(node) === "moveTo"),
    );
    const isOneLine = new Set(callers.map(({ location }) => location.line)).size === 1;
    return refused && { ...refused, at: isOneLine ? callers[0] : undefined };
  },
  hint: ({ at, args, reason }) =>
    `${at ? "This line" : "It"} calls moveTo(${args.join(", ")}), which is refused: ${reason}.`,
});
