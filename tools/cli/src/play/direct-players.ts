import { Console } from "node:console";
import inspector from "node:inspector";
import { join } from "node:path";
import { IS_INSTALLED, ROOT, UserError } from "@class2048/common";
import type { Player, Players } from "@class2048/game";
import { copyGrid, type GameFunctions, type Grid, type Random, seededRandom } from "@class2048/grid";
import { RULES, type TaskId } from "@class2048/rules";
import { requireTypeScript, withBackstop } from "@class2048/sandbox";

type AnyFunction = (grid: Grid, ...rest: (number | Random)[]) => unknown;

function asPlayer(id: TaskId, callee: AnyFunction): Player {
  return ({ grid: given, args, seed }) => {
    const grid = copyGrid(given);
    try {
      const call = (): unknown =>
        RULES[id].family === "random" ? callee(grid, ...args, seededRandom(seed)) : callee(grid);
      // An endless loop would lock the terminal, but a debugger must be free to pause.
      const returned = inspector.url() ? call() : withBackstop(call);
      return { grid: copyGrid(grid), returned: typeof returned === "boolean" ? returned : String(returned) };
    } catch (error) {
      const isTodo = error instanceof Error && error.name === "Todo";
      const isTimeout = (error as NodeJS.ErrnoException | undefined)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      const kind = isTodo ? "todo" : isTimeout ? "stuck" : "throw";
      return { grid: [], returned: "undefined", crash: { kind, detail: String(error), inside: [] } };
    }
  };
}

function loadClassFunctions(): GameFunctions {
  try {
    const exported = requireTypeScript(join(ROOT, "packages/game/src/class-functions.ts"));
    return (exported as { classFunctions: GameFunctions }).classFunctions;
  } catch (error) {
    throw new UserError(
      `--direct needs every group's package to load. Mend this, or play without it:\n${(error as Error)?.message ?? error}`,
    );
  }
}

/** The groups' packages as ordinary modules, where a debugger can stop in them. */
export function loadDirectPlayers(): Players {
  if (IS_INSTALLED)
    throw new UserError("--direct needs a checkout or a students' copy. Run it from inside one.");
  // What the code prints must not end up among the lines of --json.
  globalThis.console = new Console(process.stderr) as typeof console;
  return Object.fromEntries(
    Object.entries(loadClassFunctions()).map(([id, callee]) => [id, asPlayer(id as TaskId, callee)]),
  );
}
