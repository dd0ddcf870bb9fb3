// Enums and namespaces, which are objects that several declarations may fill, and `import a = b`.
// Each declaration becomes a function, on its own lines, that fills the object.
import { type Reference, replaceReference, scopeOf, variablesOf } from "./scopes.ts";
import { asJs, type Editor, isTypeOnly, partsOf, type TsNode } from "./typescript-tree.ts";

/** Where a declaration stands. */
interface Place {
  statement: TsNode;
  block: TsNode;
  /** The namespace that exports it. */
  owner?: TsNode;
}

interface Block {
  start: number;
  /** The first statement that declares each name. */
  firsts: Map<string, TsNode>;
  /** The enums that are complete at its start. */
  hoisted: Set<string>;
}

const isEnum = ({ type }: TsNode): boolean => type === "TSEnumDeclaration";
const objectOf = ({ start }: TsNode): string => `$object${start}`;
const keyOf = ({ id }: TsNode): string => id.name ?? String(id.value);

function exportsOf({ body }: TsNode): TsNode[] {
  if (body.type === "TSModuleDeclaration") return [body];
  return partsOf(body).filter((each) => (each.declaration || each.isExport) && !isTypeOnly(each));
}

function placeOf(path: TsNode[]): Place {
  const at = path.length - (path[path.length - 2].declaration ? 2 : 1);
  const [statement, block] = [path[at], path[at - 1]];
  if (block.type === "TSModuleDeclaration") return { statement, block, owner: block };
  const isExported = block.type === "TSModuleBlock" && (statement.declaration || statement.isExport);
  return { statement, block, owner: isExported ? path[at - 2] : undefined };
}

/** The same for all the declarations that fill one object. */
function identityOf(path: TsNode[]): string {
  const { block, owner } = placeOf(path);
  const outer = owner ? identityOf(path.slice(0, path.indexOf(owner) + 1)) : `${block.type}${block.start}`;
  return `${outer}.${path[path.length - 1].id.name}`;
}

/** `paths` lead to the declarations, in the order of the file. */
export function writeNamespaces(editor: Editor, paths: TsNode[][], references: Reference[]): void {
  if (paths.length === 0) return;
  const membersByIdentity = new Map<string, Set<string>>();
  const members = new Map<unknown, Set<string>>();
  for (const path of paths) {
    const node = path[path.length - 1];
    if (node.moduleReference) continue;
    const names = membersByIdentity.get(identityOf(path)) ?? new Set();
    membersByIdentity.set(identityOf(path), names);
    members.set(node, names);
    const own = isEnum(node) ? node.members.map(keyOf) : exportsOf(node).map(asJs).flatMap(variablesOf);
    for (const name of own) names.add(name);
  }

  /** The names that each declaration takes from outside itself. */
  const needs = new Map<unknown, Set<string>>([...members.keys()].map((node) => [node, new Set()]));
  for (const reference of references) {
    const { node, path } = reference;
    const holder = path.findLastIndex((each) => members.get(each)?.has(node.name));
    if (holder > scopeOf(reference))
      replaceReference(editor.code, reference, `$object${path[holder].start}.${node.name}`);
    for (const each of path.slice(holder + 1)) needs.get(each)?.add(node.name);
  }

  const used = new Set(references.map(({ node }) => node.name));
  const blocks = new Map<TsNode, Block>();
  for (const path of paths) {
    const node = path[path.length - 1];
    const place = placeOf(path);
    const block = blocks.get(place.block) ?? describeBlock(place.block);
    blocks.set(place.block, block);
    if (node.moduleReference) writeAlias(editor, node, place, used.has(node.id.name));
    else writeDeclaration(editor, node, place, block, [...(needs.get(node) ?? [])]);
  }
}

function describeBlock(block: TsNode): Block {
  const statements = partsOf(block).filter((each) => /Statement$|Declaration$/.test(each.type));
  const declared = statements
    .filter((each) => !isTypeOnly(each))
    .flatMap((each) => variablesOf(asJs(each)).map((name) => [name, each] as const));
  return { start: statements[0].start, firsts: new Map(declared.reverse()), hoisted: new Set() };
}

function writeAlias({ replace, tokenAt }: Editor, node: TsNode, { owner }: Place, isUsed: boolean): void {
  const { start, end, id, isExport } = node;
  // One that is never used may name a type.
  if (!isExport && !isUsed) replace(start, end, ";");
  else replace(owner ? start : tokenAt(id.start, -1).start, id.start, "const ");
}

function writeDeclaration(editor: Editor, node: TsNode, place: Place, block: Block, needs: string[]): void {
  const { code, replace, tokenAt } = editor;
  const { statement, owner } = place;
  const { name } = node.id;
  const isFirst = block.firsts.get(name) === statement;
  const variable = isFirst ? `${place.block.type === "Program" ? "var" : "let"} ${name};` : "";
  const own = isFirst ? `${name} ||= {}` : name;
  const object = owner ? `${name} = ${objectOf(owner)}.${name} ||= ${own}` : own;
  const call = `${variable}$fill${node.start}(${object});`;

  // Compilers write a constant member's value wherever it is used, even above its enum.
  const isHoisted =
    isFirst && isEnum(node) && needs.every((each) => each === name || block.hoisted.has(each));
  block.hoisted[isHoisted ? "add" : "delete"](name);
  if (isHoisted) code.appendLeft(block.start, ` ${call}`);
  const exporting = isFirst && !owner && statement !== node ? `export { ${name} };` : "";
  const header = `function $fill${node.start}(${objectOf(node)}, $value = -1) {`;
  replace(statement.start, tokenAt(node.id.end).end, `;${exporting}${isHoisted ? "" : call}${header}`);
  if (isEnum(node)) for (const member of node.members) writeMember(editor, objectOf(node), member);
  else if (node.body.type === "TSModuleDeclaration") code.appendLeft(node.end, "}");
  else for (const each of exportsOf(node)) writeExport(editor, objectOf(node), each);
}

function writeMember({ code, replace, tokenAt }: Editor, object: string, member: TsNode): void {
  const key = JSON.stringify(keyOf(member));
  replace(member.start, member.id.end, member.initializer ? "$value" : "$value++");
  const next = tokenAt(member.end);
  const store = `; ${object}[${key}] = $value; if (typeof $value !== "string") ${object}[$value] = ${key};`;
  replace(next.start, next.end, code.original[next.start] === "," ? store : `${store}}`);
}

/** The variable stays, and the object's property reads and writes it. */
function writeExport({ code, replace }: Editor, object: string, statement: TsNode): void {
  const { declaration } = statement;
  if (declaration?.type.startsWith("TS")) return;
  if (declaration) replace(statement.start, declaration.start);
  const isLive = declaration?.kind === "let" || declaration?.kind === "var";
  for (const name of variablesOf(asJs(statement))) {
    const property = `{ get: () => ${name}, set: ($new) => ${name} = $new, enumerable: true, configurable: true }`;
    const live = `;({}).constructor.defineProperty(${object}, "${name}", ${property});`;
    code.appendLeft(statement.end, isLive ? live : `;${object}.${name} = ${name};`);
  }
}
