import { groupOf, type Task, targetOf } from "@class2048/rules";
import { type Definition, definitionsIn, namesReachedFrom, type Program } from "@class2048/sandbox/core";
import type { JudgedCall } from "../grade/judge/judge.ts";
import type { CheckRun } from "../grade/judge/run-check.ts";
import type { Runnable } from "../grade/judge/sandboxes.ts";

/** What the search for a line starts from. Nothing in it comes from a hidden board. */
export interface Failure {
  task: Task;
  code: Runnable;
  runs: CheckRun[];
  /** The call behind the first finding. */
  lead: JudgedCall;
}

/** At most `amount` of the items, from all through the list. */
export function spread<Item>(items: Item[], amount: number): Item[] {
  if (items.length <= amount) return items;
  return Array.from({ length: amount }, (_, at) => items[Math.floor((at * items.length) / amount)]);
}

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
