import { findTask, groupOf, LAB, rubricOf } from "@class2048/rules";
import { baseOf } from "@class2048/test-kit";
import { expect } from "vitest";
import { gradeWork, loadSettings, sumOf } from "../src/index.ts";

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

/** The keys of the rubric's lines that a function lost. Also checks what must be true of every rubric in a record. */
export function lostIn({ checks, score, maxScore, findings }, id, merge) {
  expect(sumOf(checks.map((check) => check.score))).toBe(score);
  expect(sumOf(checks.map((check) => check.maxScore))).toBe(maxScore);
  const lost = checks.filter(({ passed }) => !passed).map(({ name }) => name);
  expect(findings.flatMap(({ check }) => check ?? []).sort()).toEqual(lost.toSorted());
  return rubricOf(findTask(id), merge).flatMap(({ name, test }) => (lost.includes(name) ? [test] : []));
}
