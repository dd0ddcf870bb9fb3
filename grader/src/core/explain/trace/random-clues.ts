import { seededRandom } from "@class2048/grid";
import { RULES } from "@class2048/rules";
import { textOf } from "@class2048/sandbox/core";
import { times } from "../../grade/checks/boards.ts";
import { runPastCrashes } from "../../grade/judge/probe.ts";
import type { ClueFinder } from "./clue.ts";

const CALLS = 200;
const ORDINALS = ["first", "second", "third"];

/** Says which values of random() go wrong, where one of the first draws decides that by itself. */
export const wrongDraws: ClueFinder = async ({ task, lead, code, steps, recorder }) => {
  const { given, outcome } = lead;
  if (
    RULES[task.id].family !== "random" ||
    given.setUp?.unlucky ||
    !lead.fault ||
    (outcome.crash && lead.fault !== "throw")
  )
    return undefined;
  const cases = [given, ...times(CALLS - 1, (seed) => ({ ...given, seed }))];
  const calls = runPastCrashes(await code.fresh(), cases).map((judged) => ({
    isWrong: judged.fault !== undefined,
    draws: times(ORDINALS.length, seededRandom(judged.given.seed)),
  }));
  for (const [at, ordinal] of ORDINALS.entries()) {
    const sorted = calls.toSorted((a, b) => a.draws[at] - b.draws[at]);
    const [from, to] = [
      sorted.findIndex(({ isWrong }) => isWrong),
      sorted.findLastIndex(({ isWrong }) => isWrong),
    ];
    const wrong = sorted.slice(from, to + 1);
    if (wrong.length < 3 || wrong.length === CALLS || !wrong.every(({ isWrong }) => isWrong)) continue;
    const [low, high] = [from, to].map((end) => sorted[end].draws[at].toFixed(2));
    const range =
      from === 0
        ? `up to about ${high}`
        : to === CALLS - 1
          ? `about ${low} or more`
          : `from about ${low} to ${high}`;
    const drawing = steps.filter(({ site }) =>
      /random\(\)/i.test(textOf(recorder.program, site.file, site.node)),
    );
    return {
      line: at === 0 ? drawing[0]?.location.line : undefined,
      text: `In ${CALLS} calls on this board, it went wrong just when the ${ordinal} number from random() was ${range}.`,
    };
  }
  return undefined;
};
