// Calls that did not finish, and files that did not load.
import { emptyCells, groupOf, RULES, type Task } from "@class2048/rules";
import type { Crash, OutOfBounds } from "@class2048/sandbox/core";
import { type Diagnosis, type Evidence, withFacts } from "../diagnosis.ts";
import { badIndex } from "./general.ts";

const ELSEWHERE =
  /^(set(Timeout|Interval|Immediate)|fetch|crypto|Buffer|window|document|alert|prompt|localStorage)$/;
const AT_LOAD = "Code outside your functions runs as soon as the file loads.";

/** `kind` is the crash's kind, or its error. */
function forCrash(
  kind: Crash["kind"] | Crash["error"],
  mistake: string,
  hint: string,
  advice?: string,
): Diagnosis {
  return {
    mistake,
    holds: ({ crash }) => crash?.kind === kind || (crash?.kind !== "built-in" && crash?.error === kind),
    hint,
    advice,
  };
}

/** A missing row stops the code at once, so the row that matters is the last one asked for. */
function accessBehind({ crash, lead }: Evidence): OutOfBounds | undefined {
  if (crash?.error !== "no value") return undefined;
  const rows = (lead.outcome.outOfBounds ?? []).filter(({ outside }) => outside === "row");
  return rows.findLast(({ location }) => location?.line === crash.location?.line) ?? rows.at(-1);
}

function parametersOf({ id, part, parameters }: Task): string[] {
  return part ? parameters : ["grid", ...parameters, ...(RULES[id].family === "random" ? ["random"] : [])];
}

export const WHILE_LOADING: Diagnosis[] = [
  forCrash(
    "top-level await",
    "syntax error",
    "Remove that await.",
    "Nothing in this task has to be waited for.",
  ),
  forCrash(
    "too deep",
    "nested too deeply",
    "Look for brackets, blocks or a chain of operators that go on and on, as after a paste that repeated.",
    "Split that part into short statements.",
  ),
  forCrash("todo", "not written", AT_LOAD, "Move it into a function or a test."),
  forCrash("loop", "endless loop", AT_LOAD, "Move it into a function or a test."),
  forCrash("recursion", "endless recursion", AT_LOAD, "Move it into a function or a test."),
];

export const WHILE_RUNNING: Diagnosis[] = [
  // If the other function were at fault, this one would have been judged with a stand-in for it.
  withFacts({
    mistake: "wrong arguments",
    holds: ({ task, crash }) =>
      crash?.kind === "throw" &&
      !crash.duringSetUp &&
      crash.outermost &&
      groupOf(task.id).tasks.find(
        (other) => other !== task && crash.inside.includes(other.name) && parametersOf(other).length > 0,
      ),
    hint: ({ name }, { crash }) =>
      `The crash is inside ${name}, which is reached from line ${crash?.outermost?.line}.`,
    advice: (callee) => {
      const parameters = parametersOf(callee);
      const aboutRandom = parameters.includes("random")
        ? ", where random is the function itself, not a number from it"
        : "";
      return `If ${callee.name} is right by itself, check what you pass it: it takes (${parameters.join(", ")})${aboutRandom}.`;
    },
  }),
  {
    mistake: "no plan for a full board",
    holds: ({ task, failures }) =>
      RULES[task.id].family === "random" &&
      failures
        .filter(({ outcome }) => outcome.crash)
        .every(({ given, answer }) => emptyCells(answer.grid).length < (given.args[0] ?? 1)),
    hint: (_, { lead: { given } }) =>
      `${given.args.length > 0 ? "More tiles are asked for than fit. Once the board is full," : "The board is full, so"} there is no empty cell to pick.`,
    advice: "What should happen then, and does your code check for it first?",
  },
  badIndex("index out of range", accessBehind, "Check each index before you use it, at both ends."),
  badIndex(
    "endless loop",
    ({ lead }) => (lead.fault === "loop" || lead.fault === "memory") && lead.outcome.outOfBounds?.[0],
    "Does each loop count toward its end, and stop at the edge?",
  ),
  {
    mistake: "endless loop",
    holds: ({ lead }) => lead.fault === "loop" && lead.answer.newTiles?.count,
    hint: "There is room on this board, yet it never ends.",
    advice: "Can every empty cell be picked, and is a new cell picked on each turn of the loop?",
  },
  {
    mistake: "missing method",
    holds: ({ crash }) => crash?.owner,
    hint: "Check the name letter by letter, and that the method is inside the class.",
    advice: "The methods that were given must stay as they are.",
  },
];

/** What the kind of crash says by itself. */
export const ANY_CRASH: Diagnosis[] = [
  {
    mistake: "crash",
    holds: ({ crash }) => crash?.error === "undefined name" && ELSEWHERE.test(crash.name ?? ""),
    hint: "That belongs to Node or to a browser, and is not there when your code is graded or played.",
    advice: "Loops and arrays are all that you need.",
  },
  forCrash(
    "undefined name",
    "crash",
    "That name does not exist there.",
    "Check its spelling, and that it is declared (with let or const) or imported.",
  ),
  forCrash(
    "not a function",
    "crash",
    "Something on that line is called but is not a function.",
    "Check its spelling, and that it has been given a value by then.",
  ),
  forCrash(
    "no value",
    "crash",
    "Something on that line is undefined.",
    "Print each index used there, and check that it is in range.",
  ),
  forCrash(
    "throw",
    "crash",
    "Print the values used on that line just before it runs, and find the one that is not what you expect.",
  ),
  forCrash(
    "todo",
    "not written",
    "Your task is in README.md. Write your code in src/index.ts, and delete the todo() line.",
  ),
  forCrash(
    "missing",
    "missing export",
    "The code belongs in src/index.ts. Check the name letter by letter, and that the word export (not export default) is in front.",
  ),
  forCrash(
    "syntax",
    "syntax error",
    "Look at that line and the one above it, for something that is misspelt, missing or left over.",
  ),
  forCrash(
    "import",
    "import not allowed",
    "Correct that import, or remove it. Loops and arrays are all that you need.",
  ),
  forCrash(
    "exit",
    "process.exit",
    "That would end the whole game.",
    "To leave a function early, use return.",
  ),
  forCrash(
    "built-in",
    "changed a built-in",
    "Every group shares the built-ins, so they are locked.",
    "Write a function of your own instead.",
  ),
  forCrash(
    "flood",
    "endless printing",
    "Printing is fine, but this much usually means that the loop around it never ends.",
    "Check that loop's condition.",
  ),
  forCrash(
    "loop",
    "endless loop",
    "Follow the loop by hand on this board.",
    "What has to change for it to stop, and does that ever happen?",
  ),
  forCrash(
    "recursion",
    "endless recursion",
    "A function that calls itself needs a case in which it stops.",
    "On this board it never gets there.",
  ),
  forCrash(
    "memory",
    "out of memory",
    "Look for a loop that keeps adding to an array or a string, or for a very large array.",
  ),
  forCrash(
    "stuck",
    "endless loop",
    "Look for a loop that never ends, or for an array or a string of enormous length.",
  ),
  forCrash(
    "slow",
    "too slow",
    "A board has few cells.",
    "Look for a loop that goes round, or prints, thousands of times on each call.",
  ),
];
