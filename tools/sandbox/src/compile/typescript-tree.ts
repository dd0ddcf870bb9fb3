// Babel's syntax tree of a TypeScript file, and the refusals that need that tree.
import { type ParserOptions, parse } from "@babel/parser";
import type { AnyNode } from "acorn";
import type MagicString from "magic-string";
import { childrenOf, lineOf } from "./tree.ts";

/** The fields that we read, of any kind of node. The tree is ESTree, as Acorn's is, with TypeScript's nodes added. */
export interface TsNode extends Flags, Parts, Partial<OptionalParts> {
  type: string;
  start: number;
  end: number;
  name: string;
  members: TsNode[];
  kind?: string;
  importKind?: string;
  exportKind?: string;
  specifiers?: TsNode[];
  params?: TsNode[];
  implements?: TsNode[];
}
type Flags = Partial<
  Record<"declare" | "abstract" | "optional" | "definite" | "computed" | "isExport", boolean>
>;
type Parts = Record<
  | "id"
  | "key"
  | "value"
  | "local"
  | "source"
  | "expression"
  | "parameter"
  | "body"
  | "callee"
  | "left"
  | "moduleReference",
  TsNode
>;
type OptionalParts = Record<
  "declaration" | "initializer" | "returnType" | "typeParameters" | "typeAnnotation",
  TsNode
>;

export interface Token {
  start: number;
  end: number;
}

export interface TsFile {
  program: TsNode;
  /** Without the comments. */
  tokens: Token[];
}

/** A file's text as it is being changed. */
export interface Editor {
  code: MagicString;
  /** Keeps the line breaks, after the new text. */
  replace: (start: number, end: number, text?: string) => void;
  /** The first token that starts at or after a position, or the one `offset` tokens from that. */
  tokenAt: (position: number, offset?: number) => Token;
}

export const TOO_DEEP = "its code is nested too deeply to be read";
/** Far beyond any honest program, and well within every host's stack. */
const MAX_DEPTH = 400;
/** The parser needs little stack for these. Any other node counts as four levels. */
const SHALLOW = /Statement$|^(Binary|Logical|Member)Expression$/;
/** Ordinary code takes about two reads for each character. */
const READS_PER_CHARACTER = 8;
const SPARE_READS = 200_000;

/** Babel's reasons that mean a token is out of place. */
export const UNEXPECTED =
  /^(UnexpectedToken|UnexpectedKeyword|Missing(Semicolon|Plugin|OneOfPlugins|ClassName)|NumberIdentifier)/;

const UNSUPPORTED = new Map([
  ["Decorator", "a decorator"],
  ["AccessorProperty", "an accessor field"],
  ["using", "a using declaration"],
  ["await using", "a using declaration"],
]);

const OPTIONS: ParserOptions = {
  sourceType: "module",
  plugins: [
    ["estree", { classFeatures: true }],
    "typescript",
    "decorators",
    "decoratorAutoAccessors",
    "deprecatedImportAssert",
  ],
  allowReturnOutsideFunction: true,
  allowUndeclaredExports: true,
  createParenthesizedExpressions: true,
  attachComment: false,
  tokens: true,
};

export const asJs = (node: TsNode): AnyNode => node as unknown as AnyNode;
export const partsOf = (node: TsNode): TsNode[] => childrenOf(asJs(node)) as unknown as TsNode[];

export function refuse(message: string, line: number): never {
  throw Object.assign(new SyntaxError(message), { loc: { line } });
}

function check(node: TsNode, depth: number): void {
  if (depth > MAX_DEPTH) throw new RangeError(TOO_DEEP);
  const unsupported = UNSUPPORTED.get(node.kind ?? node.type);
  if (unsupported) refuse(`${unsupported} cannot be used here`, lineOf(asJs(node)));
  for (const part of partsOf(node)) check(part, depth + (SHALLOW.test(node.type) && !node.computed ? 1 : 4));
}

/**
 * Babel reads `<T>(…)` twice, so nesting that doubles its work at each level. It has no limit of its own,
 * and so is given a string that counts how often it is read.
 */
function withReadLimit(text: string): string {
  let readsLeft = SPARE_READS + READS_PER_CHARACTER * text.length;
  return Object.assign(Object(text), {
    charCodeAt: (at: number): number => {
      if (--readsLeft < 0) throw new RangeError(TOO_DEEP);
      return text.charCodeAt(at);
    },
  });
}

/** With `isLenient`, it throws only where the text cannot be read. */
export function parseTypeScript(text: string, isLenient: boolean): TsFile {
  const file = parse(withReadLimit(text), { ...OPTIONS, errorRecovery: isLenient });
  const misplaced = file.errors?.find(({ reasonCode }) => UNEXPECTED.test(reasonCode));
  if (misplaced) throw misplaced;
  const program = file.program as unknown as TsNode;
  check(program, 0);
  return { program, tokens: (file.tokens ?? []).filter(({ type }) => typeof type !== "string") };
}

/** Whether nothing of a node is left when the program runs. */
export function isTypeOnly(node: TsNode): boolean {
  const { type, declaration } = node;
  if (node.declare || node.importKind === "type" || node.exportKind === "type") return true;
  if (declaration) return isTypeOnly(declaration);
  if (type === "MethodDefinition") return !node.value.body;
  if (type === "PropertyDefinition") return node.abstract === true;
  if (type === "TSModuleDeclaration") return isTypeOnly(node.body);
  if (type === "TSModuleBlock")
    return partsOf(node).every((each) => isTypeOnly(each) || each.type === "EmptyStatement");
  return /^TS(TypeAnnotation|TypeParameter|TypeAlias|Interface|Declare|IndexSignature|NamespaceExport)/.test(
    type,
  );
}
