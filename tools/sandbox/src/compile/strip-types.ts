// Takes the types out of a file by its syntax tree. The rest keeps its text and its line, so that hints can quote it.
import MagicString from "magic-string";
import { writeNamespaces } from "./namespaces.ts";
import { isReference, type Reference, scopeOf, variablesOf } from "./scopes.ts";
import { declaredNames, lineBreaksIn } from "./tree.ts";
import {
  asJs,
  type Editor,
  isTypeOnly,
  partsOf,
  type Token,
  type TsFile,
  type TsNode,
} from "./typescript-tree.ts";

const MODIFIER = /^(public|private|protected|readonly|override|abstract)$/;
const ENDS_IN_SEMICOLON =
  /^(Expression|Return|Throw|Break|Continue|Debugger)Statement|^(Variable|ExportDefault|TSImportEquals)Declaration|^PropertyDefinition|^TSExportAssignment/;

export function stripTypes(text: string, { program, tokens }: TsFile): string {
  const code = new MagicString(text);
  /** Where changes start and end. */
  const edges = new Set<number>();
  const replace: Editor["replace"] = (start, end, other = "") => {
    const joinsWords = !other && /^\S[\w$]$/.test(text[start - 1] + text[end]);
    code.update(start, end, (joinsWords ? " " : other) + lineBreaksIn(text.slice(start, end)));
    edges.add(start).add(end);
  };
  const tokenAt: Editor["tokenAt"] = (position, offset = 0) => {
    let low = 0;
    for (let high = tokens.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (tokens[middle].start < position) low = middle + 1;
      else high = middle;
    }
    return tokens[low + offset];
  };
  const editor: Editor = { code, replace, tokenAt };
  const references: Reference[] = [];
  const namespaces: TsNode[][] = [];
  const unended: TsNode[] = [];
  const path: TsNode[] = [];

  const visit = (node: TsNode): void => {
    const parent = path[path.length - 1];
    const isThisParameter = node.name === "this" && parent.params?.[0] === node;
    if (isThisParameter || isTypeOnly(node)) {
      removeType(editor, node, parent);
      return;
    }
    const js = asJs(node);
    if (parent && isReference(js, asJs(parent))) references.push({ node: js, path: path.map(asJs) });
    const isForHead = parent?.type.startsWith("For") && parent.body !== node;
    if (ENDS_IN_SEMICOLON.test(node.type) && text[node.end - 1] !== ";" && !isForHead) unended.push(node);
    if (/^TS(Enum|Module|ImportEquals)Declaration/.test(node.type)) namespaces.push([...path, node]);
    if (rewrite(editor, node, parent)) edges.add(node.start);
    path.push(node);
    for (const part of valuesIn(node)) visit(part);
    path.pop();
  };
  visit(program);
  const used = new Set(references.filter((each) => scopeOf(each) <= 0).map(({ node }) => node.name));
  removeUnusedNames(editor, program, used);
  // Without its types, a line that has no semicolon might run on into the next.
  for (const { end } of unended)
    if (edges.has(end) || edges.has(tokenAt(end).start)) code.appendLeft(end, ";");
  writeNamespaces(editor, namespaces, references);
  return code.toString();
}

/** The parts of a node that may hold a type to remove or a use of a variable. */
function valuesIn(node: TsNode): TsNode[] {
  if (node.type === "ImportDeclaration" || (node.type.startsWith("Export") && node.source)) return [];
  if (node.type === "ExportSpecifier") return [node.local];
  if (node.type === "TSQualifiedName") return [node.left];
  const hasOwnName = /^TS(Enum|Module|ImportEquals)/.test(node.type);
  const isCast = /^TS(As|Satisfies|TypeAssertion)/.test(node.type);
  const skipped = [hasOwnName && node.id, isCast && node.typeAnnotation, ...(node.implements ?? [])];
  return partsOf(node).filter((part) => !skipped.includes(part));
}

function removeListItem({ code, replace, tokenAt }: Editor, { start, end }: TsNode): void {
  const next = tokenAt(end);
  replace(start, code.original[next.start] === "," ? next.end : end);
}

function removeType(editor: Editor, node: TsNode, parent: TsNode): void {
  const { code, replace, tokenAt } = editor;
  const isOfArrow = parent.type === "ArrowFunctionExpression";
  if (node.type === "Identifier" || node.type.endsWith("Specifier")) removeListItem(editor, node);
  // No line break may come between `return` and an arrow's `(`, or between its `)` and `=>`.
  else if (isOfArrow && node === parent.typeParameters) replace(node.start, tokenAt(node.end).end, "(");
  else if (isOfArrow && node === parent.returnType) {
    replace(tokenAt(node.start, -1).start, node.end);
    code.appendLeft(node.end, ")");
  } else replace(node.start, node.end, /^(If|For|While|DoWhile|Labeled)/.test(parent.type) ? ";" : "");
}

/** Removes the TypeScript in a node that is no node of its own. True if the node now starts with a bracket. */
function rewrite(editor: Editor, node: TsNode, parent: TsNode): boolean {
  const { code, replace, tokenAt } = editor;
  const remove = ({ start, end }: Token): void => replace(start, end);
  const { type, start, end, expression } = node;

  const isMember = type === "PropertyDefinition" || type === "MethodDefinition";
  if (isMember || type === "TSParameterProperty" || node.abstract) {
    const name = node.key ?? node.parameter ?? tokenAt(start, 1);
    for (let token = tokenAt(start); token.start < name.start; token = tokenAt(token.end))
      if (MODIFIER.test(code.original.slice(token.start, token.end))) remove(token);
  }
  // The ? or ! after a name.
  if (isMember && (node.optional || node.definite)) remove(tokenAt(node.key.end, node.computed ? 1 : 0));
  else if (node.definite) remove(tokenAt(start, 1));
  else if (node.optional && /^Identifier|Pattern$|^Rest/.test(type))
    remove(tokenAt(node.typeAnnotation?.start ?? end, -1));
  if (node.implements?.length)
    replace(tokenAt(node.implements[0].start, -1).start, tokenAt(node.body.start, -1).end);
  if (node.kind === "constructor") storeParameters(editor, node.value, parent);
  if (type === "TSExportAssignment") replace(start, tokenAt(start).end, "module.exports");
  if (/^(Import|Export)\w+Declaration/.test(type) && node.source && tokenAt(node.source.end, 1)?.start < end)
    replace(node.source.end, end, ";");

  if (type === "TSTypeAssertion") {
    replace(start, expression.start, "(");
    code.prependLeft(end, ")");
  } else if (/^TS(As|Satisfies|NonNull)/.test(type)) {
    // `a + b as number / 2` divides the sum.
    const needsBrackets =
      parent.type === "BinaryExpression" && /^(Binary|Unary|Await|TSAs|TSSat)/.test(expression.type);
    replace(expression.end, end, needsBrackets ? ")" : "");
    if (needsBrackets) code.appendRight(start, "(");
    return needsBrackets;
  }
  return false;
}

/** `constructor(private size)` declares a field, and sets it as soon as there is a `this`. */
function storeParameters({ code }: Editor, { params = [], body }: TsNode, classBody: TsNode): void {
  const names = params.flatMap(({ parameter }) => (parameter ? declaredNames(asJs(parameter)) : []));
  if (names.length === 0) return;
  const superCall = partsOf(body).find(({ expression }) => expression?.callee?.type === "Super");
  code.appendLeft(classBody.start + 1, names.map((name) => `${name};`).join(""));
  const stores = names.map((name) => `this.${name} = ${name};`).join("");
  code.appendLeft(superCall?.end ?? body.start + 1, superCall ? `;${stores}` : stores);
}

/** As TypeScript does, drops each import that is never used as a value, and each export of a type. */
function removeUnusedNames(editor: Editor, program: TsNode, used: Set<string>): void {
  const statements = partsOf(program);
  const kept = statements.filter((each) => !isTypeOnly(each));
  const values = new Set(kept.map(asJs).flatMap(variablesOf));
  const types = new Set<string>();
  for (const each of statements) {
    if (each.type === "ImportDeclaration") {
      for (const specifier of each.specifiers ?? [])
        (isTypeOnly(each) || isTypeOnly(specifier) ? types : values).add(specifier.local.name);
    } else if (isTypeOnly(each))
      for (const name of declaredNames(asJs(each.declaration ?? each))) types.add(name);
  }
  const isType = ({ name }: TsNode): boolean => types.has(name) && !values.has(name);

  for (const node of kept) {
    const { type, specifiers = [], source, declaration } = node;
    const isImport = type === "ImportDeclaration";
    const unwanted = specifiers.filter((each) => {
      if (isImport) return isTypeOnly(each) || isType(each.local) || !used.has(each.local.name);
      return source ? isTypeOnly(each) : !isTypeOnly(each) && isType(each.local);
    });
    const hasList = specifiers.length > 0 || (isImport && editor.tokenAt(node.start, 1).start < source.start);
    const isAllUnwanted = hasList && unwanted.length === specifiers.length;
    if (isAllUnwanted || (declaration?.type === "Identifier" && isType(declaration)))
      editor.replace(node.start, node.end);
    else
      for (const each of unwanted) if (each.type !== "ImportNamespaceSpecifier") removeListItem(editor, each);
  }
}
