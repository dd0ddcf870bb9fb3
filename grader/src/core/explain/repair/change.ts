import type { AnyNode } from "@class2048/sandbox/core";

/** A student must be told these apart: a line that is wrong, one in the wrong place, and three things that may be missing. */
export type Kind = "change" | "move" | "test" | "statement" | "loop";

/** Small changes to one node that might mend a function. They are only ever run, never shown. */
export interface Changes {
  /** Each may replace the node. */
  texts: string[];
  /** 1 for a slip of one sign, up to 4 for code that has to be added. */
  size: number;
  /** By default, a change. */
  kind?: Kind;
  /** The node whose line has to change, if that is not the start of the one replaced. */
  at?: AnyNode;
}

/** What is known around the node to change. */
export interface Context {
  /** The nodes around it, the nearest last. */
  path: AnyNode[];
  parent: AnyNode;
  source: (node: AnyNode) => string;
  /** Expressions for the board and its width. */
  grid: string;
  width: string;
  /** The variables in scope that seem to hold a number or a truth value. */
  variables: string[];
  /** Expressions for cells that the code nearby uses. */
  cells: string[];
  /** The variables in scope that seem to hold an array. */
  arrays: string[];
  /** It is in the task's own function, and not in a helper. */
  isMain: boolean;
  parameters: string[];
  /** A call of the function by itself. */
  again: string;
  /** The tests of the rubric's lines that were lost. */
  lost: string[];
}

export function hasRoom(grid: string): string {
  return `${grid}.flat().includes(0)`;
}

/** A node's text with one node inside it replaced. */
export function replacing(outer: AnyNode, inner: AnyNode, text: string, { source }: Context): string {
  const whole = source(outer);
  return whole.slice(0, inner.start - outer.start) + text + whole.slice(inner.end - outer.start);
}
