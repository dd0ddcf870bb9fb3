// Puts an outline in place of one function. The editor's parser is used, since it also reads code with errors in it.
import { type Task, targetOf } from "@class2048/rules";
import { ENTRY } from "@class2048/sandbox/core";
import { typescriptLanguage } from "@codemirror/lang-javascript";

type Node = ReturnType<typeof typescriptLanguage.parser.parse>["topNode"];

const TODO_IMPORT = 'import { todo } from "@class2048/grid";\n';

function childrenOf(parent: Node | null | undefined): Node[] {
  const children: Node[] = [];
  for (let child = parent?.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

function withoutExport(node: Node): Node {
  return (node.name === "ExportDeclaration" && node.getChild("Statement")) || node;
}

function namesDeclared(node: Node, source: string): string[] {
  return childrenOf(withoutExport(node))
    .filter(({ name }) => name === "VariableDefinition" || name === "PropertyDefinition")
    .map(({ from, to }) => source.slice(from, to));
}

function indentOf(line: string): string {
  return /^[ \t]*/.exec(line)?.[0] ?? "";
}

/** Past a missing brace, the parser takes the next functions for a part of this one. The indentation shows that. */
function hasClearEnd(node: Node, lines: string[]): boolean {
  let hasError = false;
  node.cursor().iterate(({ type }) => {
    hasError ||= type.isError;
  });
  const depth = indentOf(lines[0]).length;
  const isInside = (line: string): boolean => line.trim() === "" || indentOf(line).length > depth;
  return !hasError || (lines.at(-1) === `${indentOf(lines[0])}}` && lines.slice(1, -1).every(isInside));
}

/** Gives the new source and the outline's first line. Throws, with the reason, where it might replace other code. */
export function putOutline(source: string, task: Task, outline: string): { text: string; line: number } {
  const top = childrenOf(typescriptLanguage.parser.parse(source).topNode);
  const named = (nodes: Node[], name: string): Node[] =>
    nodes.filter((node) => String(namesDeclared(node, source)) === name);
  const { owner } = targetOf(task);
  const members = (name: string): Node[] =>
    named(top, name).flatMap((node) => childrenOf(withoutExport(node).getChild("ClassBody")));
  const [node, another] = named(owner ? members(owner.name) : top, task.name);
  const refuse = (why: string): Error =>
    new Error(`Nothing was changed: ${why}. Mend that first, or copy the outline by hand.`);
  if (another) throw refuse(`${ENTRY} has ${task.name} twice`);
  if (!node && (owner || source.includes(task.name)))
    throw refuse(`${task.name} is missing from ${ENTRY}, or a brace near it is`);

  const before = node ? source.slice(0, node.from) : `${source.trimEnd()}\n\n`;
  const indent = indentOf(before.slice(before.lastIndexOf("\n") + 1));
  if (node && !hasClearEnd(node, (indent + source.slice(node.from, node.to)).split("\n")))
    throw refuse(`a syntax error hides where ${task.name} ends`);
  const hasTodo = top.some(
    ({ name, from, to }) => name === "ImportDeclaration" && /\btodo\b/.test(source.slice(from, to)),
  );
  const start = (hasTodo ? "" : TODO_IMPORT) + before;
  return {
    text: start + outline.replace(/\n(?=.)/g, `\n${indent}`) + (node ? source.slice(node.to) : "\n"),
    line: start.split("\n").length,
  };
}
