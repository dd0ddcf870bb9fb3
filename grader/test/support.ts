import { findTask, groupOf, LAB } from "@class2048/rules";
import { baseOf } from "@class2048/test-kit";
import { expect } from "vitest";
import { gradeWork, loadSettings } from "../src/index.ts";

export const settings = loadSettings({});

export async function gradeSource(group, source, extra = {}) {
  const files = typeof source === "string" ? { "src/index.ts": source } : source;
  return (await gradeWork(group, { sources: { files }, boards: extra.boards }, { ...settings, ...extra }))
    .result;
}

/** Grades a file that may hold just one of its group's functions. */
export async function gradeFunction(name, source, extra) {
  const { functions } = await gradeSource(groupOf(findTask(name).id), source, extra);
  return functions.find((each) => each.name === name);
}

/** A right answer with some of its text replaced. Each piece must be there. */
export function edited(groupId, ...edits) {
  return edits.reduce((source, [from, to]) => {
    const changed = source.replace(from, to);
    expect(changed, `${from} is in the answer`).not.toBe(source);
    return changed;
  }, baseOf(groupId));
}

export function gradeLab(...edits) {
  return gradeSource(LAB, edited("lab", ...edits));
}

export function namesWith(group, status) {
  return group.functions.filter((each) => each.status === status).map((each) => each.name);
}
