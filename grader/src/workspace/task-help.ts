// The help in this copy's READMEs, and the terminal's offer of it.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { commandLine, ROOT, readTextFile, unlessThrown } from "@class2048/common";
import { groupOf, groupWithId, type Merge, type Task } from "@class2048/rules";
import { needsHelp, type Tries } from "../core/help/offer-help.ts";
import { forMerge, type HelpStep, helpFor, readHelp } from "../core/help/read-help.ts";
import type { FunctionResult, GroupResult } from "../core/record.ts";

export function loadHelp(task: Task, merge?: Merge): HelpStep[] {
  const group = groupOf(task.id);
  const path = join(ROOT, "packages", group.package, "README.md");
  return existsSync(path) ? helpFor(readHelp(forMerge(readTextFile(path), merge), group), task) : [];
}

export function hintCommand({ id }: Task, step: number, ...options: string[]): string {
  return commandLine(["hint", id, ...(step > 1 ? [String(step)] : []), ...options]);
}

/** Adds the command for help to the first finding of each function that needs it and has any. */
export function withHelpOffers(result: GroupResult, tries: Tries = {}): GroupResult {
  const withOffer = (each: FunctionResult): FunctionResult => {
    const task = groupWithId(result.id).tasks.find(({ name }) => name === each.name);
    const [lead, ...others] = each.findings;
    if (!task || !lead || !needsHelp(each, tries)) return each;
    // A README that cannot be read must stop no grading.
    const [first] = unlessThrown(() => loadHelp(task)) ?? [];
    if (!first) return each;
    return { ...each, findings: [{ ...lead, help: hintCommand(task, first.step) }, ...others] };
  };
  return { ...result, functions: result.functions.map(withOffer) };
}
