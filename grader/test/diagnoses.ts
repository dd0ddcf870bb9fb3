// Runs the examples in fixtures/samples/diagnoses.yaml.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { groupOf, taskWithId } from "@class2048/rules";
import { compileProgram, NODE_HOST } from "@class2048/sandbox";
import { SAMPLES } from "@class2048/test-kit";
import { expect } from "vitest";
import { parse } from "yaml";
import * as pipeline from "../src/core/explain/pipeline.ts";
import { reviewOf } from "../src/core/explain/review.ts";
import { gradeTasks, startGrading } from "../src/core/grade/grade-package.ts";
import { findingOf } from "../src/core/present/findings.ts";
import { edited, settings } from "./support.ts";

export const EXAMPLES = parse(readFileSync(join(SAMPLES, "diagnoses.yaml"), "utf8"));
export const STAGES = Object.values(pipeline).flat();
export const DIAGNOSES = new Map();
for (const diagnosis of new Set(STAGES.flatMap(({ diagnoses }) => diagnoses)))
  DIAGNOSES.set(diagnosis.mistake, [...(DIAGNOSES.get(diagnosis.mistake) ?? []), diagnosis]);

function sourceOf(
  task,
  { first, rows, body = rows && `for (const row of grid) { ${rows} }`, edits = {}, file },
) {
  const header = new RegExp(`^( *)(export function )?${task.name}\\(.*\\{\\n`, "m");
  const whole = new RegExp(`(${header.source})[^]*?^\\2\\}`, "m");
  return (
    file ??
    edited(
      groupOf(task.id).id,
      ...(first ? [[header, (opening) => `${opening}${first}\n`]] : []),
      ...(body === undefined ? [] : [[whole, (_, opening) => `${opening}${body}\n}`]]),
      ...Object.entries(edits),
    )
  );
}

/** Expects an example to get the mistake, as its hint or its clue. Gives the diagnosis that held. */
export async function runExample(mistake, example) {
  const given = typeof example === "string" ? { first: example } : example;
  const task = taskWithId(given.task ?? "moveRight");
  const source = sourceOf(task, given);
  const program = await compileProgram({ files: { "src/index.ts": source, ...given.others } }, NODE_HOST);
  const grading = await startGrading(program, groupOf(task.id), undefined);
  // These two are checked together with the other members.
  const tasks = ["constructor", "reset"].includes(task.name)
    ? grading.order
    : [...grading.helpersOf(task), task];
  const verdicts = await gradeTasks(grading, tasks, settings);
  const [lead] = (
    await reviewOf(
      verdicts.find((each) => each.task === task),
      [],
    )
  ).failures;
  const held = [lead?.found, lead?.clue].map((each) => each?.diagnosis);
  expect
    .soft(
      held.map((each) => each?.mistake),
      JSON.stringify(example),
    )
    .toContain(mistake);
  const finding = lead && findingOf(lead, "error");
  expect.soft(`${finding?.hint} ${finding?.clue}`).not.toMatch(/\$[&\d]|\[object/);
  if (typeof example === "string")
    expect.soft(source.split("\n")[finding?.location?.line - 1], example).toBeOneOf(example.split("\n"));
  return held.find((each) => each?.mistake === mistake);
}
