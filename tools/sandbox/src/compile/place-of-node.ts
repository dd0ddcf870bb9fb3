import type { AnyNode } from "acorn";
import type { Location, Spot } from "../types.ts";
import type { Program } from "./compile.ts";
import { lineOf } from "./tree.ts";

export interface Place {
  location: Location;
  spot?: Spot;
}

/** A node's JavaScript. */
export function textOf(program: Program, file: string, node: AnyNode): string {
  const module = program.modules.get(file);
  return module && "parsed" in module ? module.parsed.code.slice(node.start, node.end) : "";
}

/** Dropping types moves columns, so the node is found again by its text. One that holds a type gets no spot. */
export function placeOfNode(program: Program, file: string, node: AnyNode): Place {
  const location = { file, line: lineOf(node) };
  const [text] = textOf(program, file, node).split("\n");
  const lineStart = node.start - (node.loc?.start.column ?? 0);
  const before = textOf(program, file, { ...node, start: lineStart, end: node.start });
  const pieces = (program.sources.files[file]?.split("\n")[location.line - 1] ?? "").split(text);
  const earlier = before.split(text).length;
  if (!text || earlier >= pieces.length) return { location };
  const column = pieces.slice(0, earlier).join(text).length + 1;
  return { location, spot: { column, length: text.trimEnd().length } };
}
