// Stand-ins and checks reach a game's board and score as the fields `board` and `score`. A student may have renamed
// those, or made any field private, so the lab is graded on a copy in which they have plain names.
import { LAB_CLASS } from "@class2048/rules";
import {
  type AnyNode,
  definitionsIn,
  type Edit,
  editProgram,
  type Program,
  walk,
  walkProgram,
} from "@class2048/sandbox/core";

/** The name of a field, where a node declares it or uses it on `this`. */
export function fieldIn(node: AnyNode): { name: string; node: AnyNode } | undefined {
  if (node.type === "PrivateIdentifier") return { name: `#${node.name}`, node };
  const isOnThis = node.type === "MemberExpression" && node.object.type === "ThisExpression";
  if ((!isOnThis && node.type !== "PropertyDefinition") || node.computed) return undefined;
  const key = "key" in node ? node.key : node.property;
  return key.type === "Identifier" ? { name: key.name, node: key } : undefined;
}

export function withPlainFields(program: Program): Program {
  const uses: { name: string; node: AnyNode; file: string }[] = [];
  const others = new Set<string>();
  let tellsApart = false;
  walkProgram(program, (node, _, file) => {
    const field = fieldIn(node);
    if (field) uses.push({ ...field, file });
    else if (node.type === "MemberExpression" && node.property.type === "Identifier")
      others.add(node.property.name);
    else if (node.type === "Literal") others.add(String(node.value));
    else if (node.type === "Property" && node.key.type === "Identifier") others.add(node.key.name);
    tellsApart ||= node.type === "BinaryExpression" && node.left.type === "PrivateIdentifier";
  });
  // Such code would behave differently with public fields.
  if (tellsApart || ["freeze", "seal", "preventExtensions"].some((name) => others.has(name))) return program;

  const definitions = definitionsIn(program);
  const taken = new Set([...uses, ...definitions].map(({ name }) => name));
  const names = new Map<string, string>();
  for (const [getter, plain] of [
    [LAB_CLASS.getGrid, "board"],
    [LAB_CLASS.getNumber, "score"],
  ]) {
    const read: string[] = [];
    for (const { node } of definitions.filter(({ name }) => name === getter))
      walk(node, (inner) => read.push(fieldIn(inner)?.name ?? ""));
    const field = read.find((name) => name && !definitions.some((each) => each.name === name));
    if (field && !taken.has(plain) && !others.has(field) && !names.has(field)) names.set(field, plain);
  }
  const edits = uses.flatMap(({ name, node: { start, end }, file }): Edit[] => {
    const text = names.get(name) ?? name.replace("#", "$");
    return text === name ? [] : [{ file, start, end, text }];
  });
  return edits.length > 0 ? editProgram(program, edits) : program;
}
