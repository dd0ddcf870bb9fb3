import type { Task } from "@class2048/rules";
import type { Stray } from "@class2048/sandbox";

/** "line 12 reads grid[4][0], but rows go from 0 to 3" */
export function describeStray(
  { action, indexes, outside, location }: Stray,
  task: Task,
  size: number,
): string {
  const file = location && location.file !== "src/index.ts" ? ` of ${location.file}` : "";
  const who = location ? `line ${location.line}${file}` : "the code";
  const cell = `${task.part ? "board" : "grid"}${indexes.map((index) => `[${index}]`).join("")}`;
  return `${who} ${action} ${cell}, but ${outside}s go from 0 to ${size - 1}`;
}
