import { seededRandom } from "@class2048/grid";
import { RULES } from "@class2048/rules";
import { textOf } from "@class2048/sandbox/core";
import { times } from "../../grade/checks/boards.ts";
import { runPastCrashes } from "../../grade/judge/probe.ts";
import { type Diagnosis, withFacts } from "../diagnosis.ts";
import type { Watched } from "./watch-run.ts";

const CALLS = 200;
const ORDINALS = ["first", "second", "third"];

/** The values of one draw that decide by themselves whether a call goes wrong. An end is left out where it is open. */
interface WrongDraws {
  draw: number;
  low?: string;
  high?: string;
  line?: number;
}

async function wrongDraws({ task, lead, code, steps, recorder }: Watched): Promise<WrongDraws | undefined> {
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
  for (const at of ORDINALS.keys()) {
    const sorted = calls.toSorted((a, b) => a.draws[at] - b.draws[at]);
    const [from, to] = [
      sorted.findIndex(({ isWrong }) => isWrong),
      sorted.findLastIndex(({ isWrong }) => isWrong),
    ];
    const wrong = sorted.slice(from, to + 1);
    if (wrong.length < 3 || wrong.length === CALLS || !wrong.every(({ isWrong }) => isWrong)) continue;
    const [low, high] = [from, to].map((end) => sorted[end].draws[at].toFixed(2));
    const drawing = steps.filter(({ site }) =>
      /random\(\)/i.test(textOf(recorder.program, site.file, site.node)),
    );
    const line = at === 0 ? drawing[0]?.location.line : undefined;
    return { draw: at, low: from === 0 ? undefined : low, high: to === CALLS - 1 ? undefined : high, line };
  }
  return undefined;
}

export const WRONG_DRAWS: Diagnosis<Watched> = withFacts({
  mistake: "some random numbers go wrong",
  holds: wrongDraws,
  suspect: ({ line }) => ({ line, isNamed: false }),
  hint: ({ draw, low, high }) => {
    const range =
      low && high ? `from about ${low} to ${high}` : low ? `about ${low} or more` : `up to about ${high}`;
    return `In ${CALLS} calls on this board, it went wrong just when the ${ORDINALS[draw]} number from random() was ${range}.`;
  },
});
