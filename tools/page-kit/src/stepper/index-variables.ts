// Which of a student's variables count rows, and which count columns.
import { type Step, usesOf } from "@class2048/grader/core";
import type { Sources } from "@class2048/sandbox/core";

/** 0 for rows and 1 for columns, as in a cell's [row, column]. */
export type Axis = 0 | 1;

/** The names that a line uses inside an index, such as r and c in grid[r][c + 1]. */
function namesInBrackets(line: string): string[] {
  return [...line.matchAll(/(?<=[\w$\])]\s*\[)[^[\]]*(?=\])/g)].flatMap(
    ([index]) => index.match(/[\w$]+/g) ?? [],
  );
}

/**
 * A variable counts for an axis each time that its line uses it as an index, and a cell that the line touches
 * has its value on that axis. Its name says nothing: `x` and `i` are used for both.
 */
export function indexVariables(steps: Step[], { files }: Sources): Map<string, Axis> {
  const lines = new Map(Object.entries(files).map(([file, text]) => [file, text.split("\n")]));
  const counts = new Map<string, [number, number]>();
  for (const step of steps) {
    const { location, variables } = step;
    const cells = usesOf(step);
    const used = cells.length > 0 ? namesInBrackets(lines.get(location.file)?.[location.line - 1] ?? "") : [];
    for (const [name, value] of variables.filter(([each]) => used.includes(each))) {
      const count = counts.get(name) ?? [0, 0];
      for (const axis of [0, 1]) count[axis] += Number(cells.some((cell) => cell[axis] === value));
      counts.set(name, count);
    }
  }
  return new Map(
    [...counts].flatMap(([name, [rows, columns]]) =>
      rows === columns ? [] : [[name, rows > columns ? 0 : 1]],
    ),
  );
}
