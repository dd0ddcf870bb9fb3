import { emptyCells, groupOf, RULES } from "@class2048/rules";
import type { Crash, OutOfBounds } from "@class2048/sandbox/core";
import type { JudgedCall } from "../../grade/judge/judge.ts";
import type { Evidence, Hint } from "../diagnosis.ts";
import { explainAccess } from "./bounds.ts";

const HINTS: Record<Crash["kind"], Hint> = {
  todo: {
    mistake: "not written",
    text: "Your task is in README.md. Write your code in src/index.ts, and delete the todo() line.",
  },
  missing: {
    mistake: "missing export",
    text: "The code belongs in src/index.ts. Check the name letter by letter, and that the word export (not export default) is in front.",
  },
  syntax: {
    mistake: "syntax error",
    text: "Look at that line and the one above it, for something that is misspelt, missing or left over.",
  },
  import: {
    mistake: "import not allowed",
    text: "Correct that import, or remove it. Loops and arrays are all that you need.",
  },
  throw: {
    mistake: "crash",
    text: "Print the values used on that line just before it runs, and find the one that is not what you expect.",
  },
  exit: {
    mistake: "process.exit",
    text: "That would end the whole game. To leave a function early, use return.",
  },
  "built-in": {
    mistake: "changed a built-in",
    text: "Every group shares the built-ins, so they are locked. Write a function of your own instead.",
  },
  flood: {
    mistake: "endless printing",
    text: "Printing is fine, but this much usually means that the loop around it never ends. Check that loop's condition.",
  },
  loop: {
    mistake: "endless loop",
    text: "Follow the loop by hand on this board. What has to change for it to stop, and does that ever happen?",
  },
  recursion: {
    mistake: "endless recursion",
    text: "A function that calls itself needs a case in which it stops. On this board it never gets there.",
  },
  memory: {
    mistake: "out of memory",
    text: "Look for a loop that keeps adding to an array or a string, or for a very large array.",
  },
  stuck: {
    mistake: "endless loop",
    text: "Look for a loop that never ends, or for an array or a string of enormous length.",
  },
  slow: {
    mistake: "too slow",
    text: "A board has few cells. Look for a loop that goes round, or prints, thousands of times on each call.",
  },
};

const CANNOT_READ = /cannot (read|set) property.* of undefined|of undefined|not iterable|not an object/;
const ELSEWHERE =
  /^ReferenceError: '?(set(Timeout|Interval|Immediate)|fetch|crypto|Buffer|window|document|alert|prompt|localStorage)'? is not/;

function hintForThrow({ kind, detail }: Crash): string | undefined {
  if (kind !== "throw") return undefined;
  if (ELSEWHERE.test(detail))
    return "That belongs to Node or to a browser, and is not there when your code is graded or played. Loops and arrays are all that you need.";
  if (/^ReferenceError: .* is not defined/.test(detail)) {
    return "That name does not exist there. Check its spelling, and that it is declared (with let or const) or imported.";
  }
  if (/^TypeError: .*not a function/.test(detail))
    return "Something on that line is called but is not a function. Check its spelling.";
  if (CANNOT_READ.test(detail))
    return "Something on that line is undefined. Print each index used there, and check that it is in range.";
  return undefined;
}

/** A missing row stops the code at once, so the row that matters is the last one asked for. */
export function accessBehind({ outcome: { crash, outOfBounds = [] } }: JudgedCall): OutOfBounds | undefined {
  if (crash?.kind !== "throw" || !CANNOT_READ.test(crash.detail)) return undefined;
  const rows = outOfBounds.filter((access) => access.outside === "row");
  return rows.findLast((access) => access.location?.line === crash.location?.line) ?? rows.at(-1);
}

/** If the other function were at fault, this one would be reported as waiting for it. */
function hintForWrongCall(
  { task, wording }: Evidence,
  { kind, inside, outermost, duringSetUp }: Crash,
): Hint | undefined {
  const callee = groupOf(task.id).tasks.find((other) => other !== task && inside.includes(other.name));
  if (kind !== "throw" || duringSetUp || !callee || !outermost) return undefined;
  const parameters = wording.parametersOf(callee);
  if (parameters.length === 0) return undefined;
  const aboutRandom = parameters.includes("random")
    ? ", where random is the function itself, not a number from it"
    : "";
  return {
    mistake: "wrong arguments",
    text: `The crash is inside ${callee.name}, which is reached from line ${outermost.line}. If ${callee.name} is right by itself, check what you pass it: it takes (${parameters.join(", ")})${aboutRandom}.`,
  };
}

export function hintForLoading(crash: Crash): Hint {
  if (crash.detail.startsWith("Top-level await"))
    return { ...HINTS.syntax, text: "Remove that await. Nothing in this task has to be waited for." };
  if (crash.kind === "syntax" && crash.detail.startsWith("its code is nested"))
    return {
      mistake: "nested too deeply",
      text: "Look for brackets, blocks or a chain of operators that go on and on, as after a paste that repeated. Split that part into short statements.",
    };
  const isAboutACall = ["todo", "loop", "recursion"].includes(crash.kind);
  if (!isAboutACall) return { ...HINTS[crash.kind], text: hintForThrow(crash) ?? HINTS[crash.kind].text };
  return {
    ...HINTS[crash.kind],
    text: "Code outside your functions runs as soon as the file loads. Move it into a function or a test.",
  };
}

export function hintForCrash(evidence: Evidence, crash: Crash): Hint {
  const { task, lead, all, wording } = evidence;
  const wrongCall = hintForWrongCall(evidence, crash);
  if (wrongCall) return wrongCall;
  const access = accessBehind(lead);
  if (access) {
    const text = explainAccess(access, evidence, "Check each index before you use it, at both ends.");
    return { mistake: "index out of range", text };
  }
  const asked = lead.given.args[0] ?? 1;
  const hasNoRoom = RULES[task.id].family === "random" && emptyCells(lead.answer.grid).length < asked;
  if (hasNoRoom && all.some((judged) => !judged.fault && judged.answer.newTiles?.count)) {
    const text =
      "Here it needs an empty cell, and there is none left. What should happen then, and does your code check for it first?";
    return { mistake: "no plan for a full board", text };
  }
  const beyond = crash.kind === "loop" || crash.kind === "memory" ? lead.outcome.outOfBounds?.[0] : undefined;
  if (beyond) {
    const text = explainAccess(
      beyond,
      evidence,
      "Does each loop count toward its end, and stop at the edge?",
    );
    return { mistake: HINTS.loop.mistake, text };
  }
  if (crash.kind === "loop" && lead.answer.newTiles?.count) {
    const text =
      "There is room on this board, yet it never ends. Can every empty cell be picked, and is a new cell picked on each turn of the loop?";
    return { mistake: HINTS.loop.mistake, text };
  }
  const text = wording.hintForError?.(crash) || hintForThrow(crash) || HINTS[crash.kind].text;
  return { mistake: crash.owner ? "missing method" : HINTS[crash.kind].mistake, text };
}
