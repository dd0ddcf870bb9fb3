import type { OutOfBounds } from "@class2048/sandbox/core";
import type { Case } from "../../grade/checks/check.ts";
import type { Evidence } from "../diagnosis.ts";

function isWhole({ indexes, outside }: OutOfBounds): boolean {
  return Number.isInteger(Number(indexes[outside === "row" ? 0 : 1]));
}

/** "Line 12 reads grid[4][0], but rows go from 0 to 3." */
export function describeAccess(access: OutOfBounds, { grid }: Case, gridName: string): string {
  const { action, indexes, outside, location } = access;
  const file = location && location.file !== "src/index.ts" ? ` of ${location.file}` : "";
  const who = location ? `Line ${location.line}${file}` : "The code";
  const cell = `${gridName}${indexes.map((index) => `[${index}]`).join("")}`;
  const rule = isWhole(access)
    ? `${outside}s go from 0 to ${grid.length - 1}`
    : "an index must be a whole number";
  return `${who} ${action} ${cell}, but ${rule}.`;
}

/** `advice` is for an index that is too low or too high. */
export function explainAccess(access: OutOfBounds, { lead, wording }: Evidence, advice: string): string {
  const otherwise = "Print that index, and look at how it is worked out.";
  return `${describeAccess(access, lead.given, wording.gridName)} ${isWhole(access) ? advice : otherwise}`;
}
