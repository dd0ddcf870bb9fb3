// From a student's TypeScript to JavaScript on the same lines, and the syntax tree of that.
import { parse, type Program as Tree } from "acorn";
import type { Crash, Spot } from "../types.ts";
import { stripTypes } from "./strip-types.ts";
import { GAP, isFunction, lineOf, walk } from "./tree.ts";
import { parseTypeScript, refuse, TOO_DEEP, UNEXPECTED } from "./typescript-tree.ts";

export interface Parsed {
  code: string;
  tree: Tree;
}

interface SyntaxProblem {
  problem: string;
  line: number;
  spot?: Spot;
  error?: Crash["error"];
}

/** Only Babel's errors have a `reasonCode`, and only their positions are in the student's own text. */
type ParserError = Error & { loc?: { line: number }; pos?: number; reasonCode?: string };

const TOP_LEVEL_AWAIT = "Top-level await is not allowed here";
const NEXT_TOKEN = new RegExp(`^(${GAP})([\\p{ID_Continue}$]+|[-+*=<>!&|]+|\\S)?`, "u");

/** Throws for code that is wrong. */
export function parseCode(code: string): Parsed {
  const tree = parse(code, {
    ecmaVersion: 2025,
    sourceType: "module",
    allowReturnOutsideFunction: true,
    locations: true,
  });
  walk(tree, (node, path) => {
    const waits = node.type === "AwaitExpression" || (node.type === "ForOfStatement" && node.await);
    if (waits && !path.some(isFunction)) refuse(TOP_LEVEL_AWAIT, lineOf(node));
  });
  return { code, tree };
}

function describeError({ message, loc, pos, reasonCode = "" }: ParserError, text: string): SyntaxProblem {
  // Where a parser's stack runs out differs between hosts, so no line is named.
  if (message === TOO_DEEP || /call stack|stack space|too much recursion/.test(message))
    return { problem: TOO_DEEP, line: 1, error: "too deep" };
  if (message === TOP_LEVEL_AWAIT)
    return { problem: message, line: loc?.line ?? 1, error: "top-level await" };
  // An unclosed brace is noticed only at the end of the file, which may be a line that is not there.
  const lastLine = text.trimEnd().split("\n").length;
  const line = Math.min(loc?.line ?? 1, lastLine);
  if (pos === undefined || !UNEXPECTED.test(reasonCode))
    return { problem: message.replace(/\.?(\n.*)? \(\d+:\d+\)$/s, ""), line };
  // In `f(a, , b)`, Babel points just after the spare comma.
  const start = message.startsWith("Unexpected token ','") && text[pos - 1] === "," ? pos - 1 : pos;
  const [, gap = "", found] = NEXT_TOKEN.exec(text.slice(start)) ?? [];
  if (!found) return { problem: "it ends in the middle of something", line: lastLine };
  const before = text.slice(0, start + gap.length).split("\n");
  const spot = { column: before[before.length - 1].length + 1, length: found.slice(0, 40).length };
  return { problem: `"${found.slice(0, 40)}" was not expected here`, line: before.length, spot };
}

function compile(text: string, isLenient: boolean): Parsed {
  return parseCode(stripTypes(text, parseTypeScript(text, isLenient)));
}

export function parseFile(source: string, file: string = ""): Parsed | SyntaxProblem {
  const text = file.endsWith(".json") ? `module.exports = ${source}` : source.replace(/^#!.*/, "");
  try {
    return compile(text, false);
  } catch (caught) {
    let error = caught as ParserError;
    // Babel also refuses what only the type checker would. Those files run, and Acorn judges the JavaScript in them.
    try {
      if (error.reasonCode && !UNEXPECTED.test(error.reasonCode)) return compile(text, true);
    } catch (again) {
      if (again instanceof SyntaxError) error = again;
    }
    return describeError(error, text);
  }
}
