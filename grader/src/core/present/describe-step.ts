// The words for a walk through a student's code, whatever draws it.
import { count, list } from "@class2048/common/words";
import { isValidIndex, type Step, type Walk } from "../walk-through.ts";

const MOST_NAMED = 4;

function nameOf(indexes: (string | number)[]): string {
  return indexes.length === 1 ? `row ${indexes[0]}` : `[${indexes.join("][")}]`;
}

function isOutside(indexes: (string | number)[], width: number): boolean {
  return !indexes.every((index) => isValidIndex(index, width));
}

/** A cell also changes when its whole row is replaced. */
export function isWritten(
  { sets, writes }: Pick<Step, "sets" | "writes">,
  row: number,
  col: number,
): boolean {
  return (
    sets.some((set) => String(set) === `${row},${col}`) ||
    writes.some((write) => write.row === row && write.col === col)
  );
}

function few(items: string[]): string {
  const rest = items.length - MOST_NAMED;
  return list(rest > 1 ? [...items.slice(0, MOST_NAMED), `${rest} more`] : items);
}

/** `width` is that of the board as it was given, since a write outside it makes it grow. */
export function describeWrite({ row, col, from, to }: Step["writes"][number], width: number): string {
  return `${nameOf([row, col])} from ${from} to ${to}${isOutside([row, col], width) ? " (outside the grid)" : ""}`;
}

/** What a step did, a sentence for each thing. */
export function describeStep({ reads, sets, writes, result }: Step, width: number): string[] {
  const names = (some: string[][]): string[] => [...new Set(some.map(nameOf))];
  const outside = names(reads.filter((read) => isOutside(read, width)));
  const cells = names(reads.filter((read) => read.length > 1 && !isOutside(read, width)));
  const unseen = sets.filter((set) => !writes.some(({ row, col }) => String(set) === `${row},${col}`));
  const setOutside = names(unseen.filter((set) => isOutside(set, width)));
  const unchanged = names(unseen.filter((set) => !isOutside(set, width)));
  return [
    outside.length > 0 && `Read ${few(outside)}, outside the grid: indexes go from 0 to ${width - 1}.`,
    cells.length > 0 && `Read ${few(cells)}.`,
    writes.length > 0 && `Set ${few(writes.map((write) => describeWrite(write, width)))}.`,
    setOutside.length > 0 && `Set ${few(setOutside)}, outside the grid.`,
    unchanged.length > 0 &&
      `Set ${few(unchanged)} to what ${unchanged.length > 1 ? "they" : "it"} already held.`,
    result !== undefined && `It gave ${result}.`,
  ].filter((sentence) => sentence !== false);
}

export function describeCut({ steps, isCut }: Walk): string[] {
  return isCut ? [`The code went on, but only its first ${count(steps.length, "step")} were kept.`] : [];
}
