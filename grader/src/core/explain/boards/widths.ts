// Code that is right on 4×4, and wrong at another width.
import { SIZES, STANDARD_SIZE } from "@class2048/rules";
import { type Diagnosed, type Diagnosis, otherwise } from "../diagnosis.ts";
import { say } from "../words.ts";

const FIXED_WIDTH = "width fixed at 4";

export function isAboutWidth({ lead, rightWidths, failures, skew, remembers, symptom }: Diagnosed): boolean {
  const { mistake } = symptom.diagnosis;
  // A wider board needs more guesses, so code that gives up may show it only there.
  const isBadLuck = mistake === "gives up" && failures.some(({ given }) => given.setUp?.unlucky);
  const isExplained = skew || remembers || lead.given.setUp?.beside || isBadLuck || mistake === FIXED_WIDTH;
  return rightWidths.includes(STANDARD_SIZE) && lead.given.grid.length !== STANDARD_SIZE && !isExplained;
}

export const WIDTHS: Diagnosis<Diagnosed>[] = [
  {
    // Right code can use up its budget on a wide board, which says nothing about a fixed width.
    mistake: "too much work on wide boards",
    holds: ({ lead: { fault, given }, rightWidths }) =>
      ["slow", "flood", "loop", "stuck"].includes(fault ?? "") &&
      given.grid.length > STANDARD_SIZE &&
      SIZES.every((width) => width >= given.grid.length || rightWidths.includes(width)),
    hint: (_, { lead }) =>
      `It is right on every narrower board tried, but was stopped at width ${lead.given.grid.length}.`,
    advice: "Look for printing or other heavy work inside a loop, and check that each loop ends.",
  },
  {
    mistake: "fails at odd widths",
    holds: ({ rightWidths }) => SIZES.every((width) => width % 2 === 1 || rightWidths.includes(width)),
    hint: (_, { symptom }) => say(symptom, "hint") ?? "",
    advice: "It is right at every even width tried. What does it do with the middle row or column?",
  },
  {
    mistake: FIXED_WIDTH,
    holds: otherwise,
    hint: (_, { symptom }) => say(symptom, "hint") ?? "",
    advice: (_, { lead }) =>
      `It is right on every 4×4 board tried, but not at width ${lead.given.grid.length}: look for a number or a case that assumes a width of 4.`,
  },
];
