import { groupOf, type Task, targetOf } from "@class2048/rules";
import {
  type Definition,
  definitionsIn,
  type Location,
  lineOf,
  namesReachedFrom,
  type Program,
} from "@class2048/sandbox/core";

/** The function, and what it calls that is not a task of its own or given. */
export function ownDefinitions(program: Program, task: Task): Definition[] {
  const { setGrid, getGrid, getNumber } = targetOf(task).owner ?? {};
  const others = [
    setGrid,
    getGrid,
    getNumber,
    ...groupOf(task.id)
      .tasks.filter((each) => each !== task)
      .map(({ name }) => name),
  ];
  const definitions = definitionsIn(program).filter(({ name }) => !others.includes(name));
  const reached = namesReachedFrom(task.name, definitions);
  return definitions.filter(({ name }) => reached.has(name));
}

export function isWithin(definitions: Definition[], location: Location | undefined): boolean {
  return definitions.some(
    ({ file, node }) =>
      file === location?.file && lineOf(node) <= location.line && location.line <= (node.loc?.end.line ?? 0),
  );
}
