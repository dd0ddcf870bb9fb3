// What the instructor should know of the grades that are written. None of it is a question.
import { list } from "@class2048/common";
import { points } from "../../reports/summary.ts";
import type { Gradebook } from "./gradebook.ts";
import { countedIn, type Outcome } from "./make-grades.ts";
import { describe, describeAll } from "./questions.ts";
import { labelOf } from "./roster.ts";
import { readNumber } from "./sheets.ts";

/** Every 0, late grade and change comes with a remark that names the student. */
function remarksOn({ student, claims, steps, grade }: Outcome, { column }: Gradebook): string[] {
  if (grade === undefined) return [];
  const who = labelOf(student);
  const counted = countedIn(claims);
  const source = list([...new Set(counted.map(({ handIn }) => handIn.label))]);
  const remarks = steps.flatMap((step, at) => {
    const before = steps[at - 1]?.grade ?? "no grade";
    const effect = step.grade === before ? "Nothing was taken off" : `${before} becomes ${step.grade}`;
    if (step.kind === "late") return `Late: ${who}, in ${source}. ${effect}.`;
    if (step.kind === "cap") return `Capped ${who}: ${effect}.`;
    if (step.kind === "change")
      return `Adjusted ${who}: ${before} becomes ${step.grade} (line ${step.change.line}: ${step.change.text}).`;
    if (step.kind !== "work") return `${who} is excused in the gradebook, and stays so.`;
    const missing = claims.flatMap((claim) => claim.missing.map(({ id }) => id));
    const others = claims
      .flatMap(({ passedOver }) => passedOver)
      .filter((other) => !counted.some((each) => each.id === other.id && points(each) === points(other)));
    return [
      ...(step.score === 0 ? [`0 for ${who}: ${source} earned no points.`] : []),
      ...missing.map((id) => `Task ${id} counts as 0 for ${who}: it was not handed in.`),
      ...(others.length > 0
        ? [`Counted for ${who}: ${describeAll(counted)}, while ${describeAll(others)}.`]
        : []),
    ];
  });
  if (Number(grade) > column.outOf) remarks.push(`Over full marks: ${who} has ${grade}.`);
  for (const { handIn, otherRules } of counted) {
    if (otherRules)
      remarks.push(
        `Other rules: ${who} worked in a copy with other ${list(otherRules)} settings (${handIn.label}).`,
      );
  }
  const old = column.existing.get(student.row) ?? "";
  if (!/^(-?|N\/A)$/.test(old) && old !== grade && readNumber(old) !== grade)
    remarks.push(`Replaces ${old} with ${grade} for ${who}.`);
  return remarks;
}

export function remarksFor(book: Gradebook): string[] {
  const { owners, outcomes, questions, roster, unusedOwners } = book;
  const claims = outcomes.flatMap((outcome) => outcome.claims);
  const told = new Set([
    ...claims.flatMap(({ counted, passedOver }) => [...counted, ...passedOver].map(({ handIn }) => handIn)),
    ...claims.flatMap(({ handIns, doubts }) =>
      doubts.some(({ kind }) => kind === "together") ? handIns : [],
    ),
    ...questions.map(({ handIn }) => handIn),
  ]);
  return [
    ...roster.remarks,
    ...outcomes.flatMap((outcome) => remarksOn(outcome, book)),
    ...[...owners.keys()].flatMap((handIn) => {
      if (handIn.isClassCopy && handIn.problem?.holds === "starters") return [];
      if (handIn.problem) return `${handIn.label} was not graded. ${handIn.problem.cause}`;
      if (handIn.tasks && handIn.results.length === 0)
        return `${handIn.label} was not graded. It handed nothing in.`;
      return told.has(handIn) ? [] : `${describe(handIn)} counted for nobody.`;
    }),
    ...unusedOwners.map(
      ([name, line]) => `Line ${line} of the adjustments does nothing: there is no submission "${name}".`,
    ),
  ];
}
