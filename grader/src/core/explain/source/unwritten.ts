// A function that is missing or still to do may well have been written.
import { nearestName } from "@class2048/common/words";
import { groupOf, targetOf } from "@class2048/rules";
import { type Definition, definitionsIn, ENTRY, isFunction, lineOf } from "@class2048/sandbox/core";
import { type Diagnosis, type Evidence, type Placed, type Stage, stage, withFacts } from "../diagnosis.ts";
import { codeLines } from "./patterns.ts";
import { calledName, nodesIn } from "./tree-search.ts";

/** By its text, since a file that is not in use is never compiled. */
function isWrittenIn(text: string, name: string): boolean {
  const header = String.raw`(?:function\s+|(?:const|let)\s+|^[ \t]*)${name}\b[^(){};\n]*\([^(){}]*\)[^(){};\n]*`;
  const body = String.raw`\{(?!\s*((return\s+)?todo\(\);?\s*)?\})`;
  return new RegExp(header + body, "m").test(codeLines(text).join("\n"));
}

const IN_ANOTHER_FILE: Diagnosis = withFacts({
  mistake: "code in the wrong file",
  holds: ({ program, task, crash }) => {
    const { files, others } = program.sources;
    const holders = Object.entries({ ...files, ...others }).flatMap(([file, text]) =>
      isWrittenIn(text, task.name) ? [file] : [],
    );
    return !holders.includes(crash?.location?.file ?? ENTRY) && holders[0];
  },
  message: (file, { task }) => `${task.name} is written in ${file}, but not in ${ENTRY}`,
  hint: (file) =>
    `Grading starts from ${ENTRY}, under exactly that name. Move your code from ${file} into it, and go on working there.`,
});

const OUTLINE_GAP: Diagnosis = withFacts({
  mistake: "a gap in an outline",
  holds: ({ program, crash }) => {
    const { location } = crash ?? {};
    const line = location && program.sources.files[location.file]?.split("\n")[location.line - 1];
    const gap = /\btodo\(\s*(["'`])(.{1,200}?)\1/.exec(line ?? "")?.[2];
    return gap && location && { gap, at: { location } };
  },
  message: ({ gap }) => `The outline still has a gap: “${gap}”`,
  hint: 'Replace that todo("…") with code that does what it says. Your code is checked once no gap is left.',
});

const LEFTOVER_TODO: Diagnosis = withFacts({
  mistake: "a leftover todo()",
  holds: ({ program, crash }) => {
    const { file, line } = crash?.location ?? {};
    const at = nodesIn(program).find(
      (each) => each.file === file && lineOf(each.node) === line && calledName(each.node) === "todo",
    );
    const holder = at?.path.findLast(isFunction);
    const statements = holder?.body.type === "BlockStatement" ? holder.body.body : [];
    const hasMore = statements.filter(({ type }) => type !== "EmptyStatement").length > 1;
    return hasMore && { at, name: definitionsIn(program).find(({ node }) => node === holder)?.name };
  },
  message: ({ name = "The function" }) =>
    `${name === "constructor" ? "The constructor" : name} has code of yours, but also still a todo()`,
  hint: "todo() stops the function and marks it as not written, wherever it stands. Delete it, and your code will be checked.",
});

/** The definition that was meant to be the task's. */
function findDefinition({ program, task, crash }: Evidence): ({ meant: Definition } & Placed) | undefined {
  if (crash?.kind !== "missing" || crash.location) return undefined;
  const definitions = definitionsIn(program).filter(({ file }) => file === ENTRY);
  const spare = definitions
    .map(({ name }) => name)
    .filter(
      (name) => groupOf(task.id).tasks.every((other) => other.name !== name) && !/^[gs]et[A-Z]/.test(name),
    );
  const meant =
    definitions.find(({ name }) => name === task.name) ??
    definitions.find(({ name }) => name === nearestName(task.name, spare));
  return meant && { meant, at: { location: { file: ENTRY, line: lineOf(meant.holder) } } };
}

const OUT_OF_REACH: Diagnosis<Evidence & { meant: Definition }>[] = [
  {
    mistake: "a misspelt name",
    holds: ({ meant, task }) => meant.name !== task.name,
    hint: (_, { task }) =>
      `It has to be called exactly ${task.name}. Every letter counts, and so do capitals.`,
  },
  {
    mistake: "a nested function",
    holds: ({ meant, program }) =>
      nodesIn(program)
        .find(({ node }) => node === meant.holder)
        ?.path.some(isFunction),
    hint: (_, { task }) =>
      `${task.name} is inside another function, where nothing else can reach it. See whether the function above it lacks its }.`,
  },
  {
    mistake: "a method outside its class",
    holds: ({ meant, task }) => task.part && meant.holder.type !== "MethodDefinition",
    hint: (_, { task }) =>
      `${task.name} has to be a method: inside the braces of ${targetOf(task).owner?.name}, and without the word function.`,
  },
  {
    mistake: "a static method",
    holds: ({ meant, task }) => task.part && "static" in meant.holder && meant.holder.static,
    hint: "A static method belongs to the class, and not to one game. Remove the word static.",
  },
  {
    mistake: "a class around the function",
    holds: ({ meant, task }) => !task.part && meant.holder.type === "MethodDefinition",
    hint: (_, { task }) =>
      `Unlike in Java, no class is needed here. It stands by itself: export function ${task.name}(…)`,
  },
  {
    mistake: "missing export",
    holds: ({ task }) => !task.part,
    hint: (_, { task }) =>
      `${task.name} is there, but other files cannot reach it by that name. It needs the word export (not export default) in front.`,
  },
];

export const UNWRITTEN: Stage[] = [
  stage(findDefinition, OUT_OF_REACH),
  stage(
    ({ crash }) => crash?.kind === "todo" || crash?.kind === "missing",
    [OUTLINE_GAP, LEFTOVER_TODO, IN_ANOTHER_FILE],
  ),
];
