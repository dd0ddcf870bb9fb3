// The boards of a finding, as the terminal and the pages both draw them.
import type { Boards } from "../record.ts";

/** A board, or the answer to a question. */
export interface Panel {
  title: string;
  value: NonNullable<Boards["actual"]>;
  /** The cells to look at. */
  isMarked: (row: number, col: number) => boolean;
}

function differing(value: Boards["actual"], other: Boards["actual"]): Panel["isMarked"] {
  return (row, col) => Array.isArray(value) && Array.isArray(other) && other[row]?.[col] !== value[row][col];
}

export function panelsOf({ input, expected, actual, counts }: Boards): Panel[] {
  const panels: (Omit<Panel, "value"> & { value: Boards["actual"] })[] = [
    { title: "given", value: input, isMarked: () => false },
    { title: "expected", value: expected, isMarked: differing(expected, actual) },
    { title: "got", value: actual, isMarked: differing(actual, expected ?? input) },
    {
      title: "times picked",
      // As text, since counts are no tiles: a 0 must show as 0.
      value: counts?.map((cells) => cells.map(String)),
      isMarked: (row, col) => counts?.[row][col] === 0 && input?.[row][col] === 0,
    },
  ];
  return panels.filter((panel): panel is Panel => panel.value !== undefined);
}
