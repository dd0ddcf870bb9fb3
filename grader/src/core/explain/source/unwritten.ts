// A function that is missing or still to do may well have been written.
import { nearestName } from "@class2048/common/words";
import { groupOf, type Task, targetOf } from "@class2048/rules";
import {
  definitionsIn,
  ENTRY,
  isFunction,
  type Location,
  lineOf,
  type Program,
  placeOfNode,
} from "@class2048/sandbox/core";
import { codeLines, type Slip } from "./patterns.ts";
import { findNodes, nameOf } from "./tree-search.ts";

/** By its text, since a file that is not in use is never compiled. */
function isWrittenIn(text: string, name: string): boolean {
  const header = String.raw`(?:function\s+|(?:const|let)\s+|^[ \t]*)${name}\b[^(){};\n]*\([^(){}]*\)[^(){};\n]*`;
  const body = String.raw`\{(?!\s*((return\s+)?todo\(\);?\s*)?\})`;
  return new RegExp(header + body, "m").test(codeLines(text).join("\n"));
}

function inAnotherFile({ sources }: Program, { name }: Task, inUse: string): Slip | undefined {
  const files = Object.entries({ ...sources.files, ...sources.others });
  const holders = files.filter(([, text]) => isWrittenIn(text, name)).map(([file]) => file);
  if (holders.length === 0 || holders.includes(inUse)) return undefined;
  return {
    mistake: "code in the wrong file",
    message: `${name} is written in ${holders[0]}, but not in ${ENTRY}`,
    hint: `Grading starts from ${ENTRY}, under exactly that name. Move your code from ${holders[0]} into it, and go on working there.`,
  };
}

function leftoverTodo(program: Program, { file, line }: Location): Slip | undefined {
  const [call] = findNodes(
    program,
    (node, _, own) =>
      own === file &&
      node.type === "CallExpression" &&
      nameOf(node.callee) === "todo" &&
      lineOf(node) === line,
  );
  const holder = call?.path.findLast(isFunction);
  if (
    holder?.body.type !== "BlockStatement" ||
    holder.body.body.filter(({ type }) => type !== "EmptyStatement").length < 2
  )
    return undefined;
  const name = definitionsIn(program).find(({ node }) => node === holder)?.name ?? "The function";
  return {
    mistake: "a leftover todo()",
    message: `${name === "constructor" ? "The constructor" : name} has code of yours, but also still a todo()`,
    hint: "todo() stops the function and marks it as not written, wherever it stands. Delete it, and your code will be checked.",
    ...placeOfNode(program, file, call.node),
  };
}

function outOfReach(program: Program, task: Task): Slip | undefined {
  const { name } = task;
  const { owner } = targetOf(task);
  const definitions = definitionsIn(program).filter(({ file }) => file === ENTRY);
  const spare = definitions
    .map((each) => each.name)
    .filter(
      (each) => groupOf(task.id).tasks.every((other) => other.name !== each) && !/^[gs]et[A-Z]/.test(each),
    );
  const own =
    definitions.find((each) => each.name === name) ??
    definitions.find((each) => each.name === nearestName(name, spare));
  if (!own) return undefined;
  const [{ path }] = findNodes(program, (node) => node === own.holder);
  const slip = (mistake: string, hint: string): Slip => ({
    mistake,
    hint,
    location: placeOfNode(program, ENTRY, own.holder).location,
  });
  if (own.name !== name)
    return slip(
      "a misspelt name",
      `It has to be called exactly ${name}. Every letter counts, and so do capitals.`,
    );
  if (path.some(isFunction))
    return slip(
      "a nested function",
      `${name} is inside another function, where nothing else can reach it. See whether the function above it lacks its }.`,
    );
  const isMethod = own.holder.type === "MethodDefinition";
  if (owner && !isMethod)
    return slip(
      "a method outside its class",
      `${name} has to be a method: inside the braces of ${owner.name}, and without the word function.`,
    );
  if (owner)
    return "static" in own.holder && own.holder.static
      ? slip(
          "a static method",
          "A static method belongs to the class, and not to one game. Remove the word static.",
        )
      : undefined;
  if (isMethod)
    return slip(
      "a class around the function",
      `Unlike in Java, no class is needed here. It stands by itself: export function ${name}(…)`,
    );
  return slip(
    "missing export",
    `${name} is there, but other files cannot reach it by that name. It needs the word export (not export default) in front.`,
  );
}

export function unwrittenSlip(program: Program, task: Task, todo: Location | undefined): Slip | undefined {
  return (
    (todo ? leftoverTodo(program, todo) : outOfReach(program, task)) ??
    inAnotherFile(program, task, todo?.file ?? ENTRY)
  );
}
