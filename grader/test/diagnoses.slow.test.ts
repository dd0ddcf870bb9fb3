import { expect, test } from "vitest";
import { DIAGNOSES, EXAMPLES, runExample } from "./diagnoses.ts";

test.each([...DIAGNOSES])("each diagnosis of “%s” holds for an example", async (mistake, diagnoses) => {
  const held = [];
  for (const example of EXAMPLES[mistake] ?? []) held.push(await runExample(mistake, example));
  expect(
    diagnoses.filter((each) => !held.includes(each)).map(({ hint, holds }) => `${hint} ${holds}`),
  ).toEqual([]);
});
