import { targetOf } from "@class2048/rules";
import type { Program, Trial } from "@class2048/sandbox/core";
import type { Case } from "../checks/check.ts";
import type { Caller } from "../judge/probe.ts";
import { makeRunnable, type Runnable } from "../judge/sandboxes.ts";
import { type BrokenSetUp, construct, findUnstoredParameter, forgiveCrash } from "./constructor-stand-in.ts";
import { isScoreRight, startingScore } from "./judge-score.ts";
import { withPlainFields } from "./plain-fields.ts";

export interface Prepared {
  own: Runnable;
  brokenSetUp?: BrokenSetUp;
}

function toTrial(given: Case): Trial {
  const { grid, args, seed, setUp, continues } = given;
  const score = startingScore(given);
  if (score === undefined && !continues) return given;
  return { grid, args, seed, setUp: { ...setUp, score, keepInstance: continues } };
}

/** The methods in `muted` do nothing while an instance is made. */
function mutingCaller(muted: string[]): Caller {
  return {
    targetOf: (task) => targetOf(task, muted),
    toTrial,
    furtherTest: (given, outcome) => (isScoreRight(given, outcome) ? undefined : "wrong-score"),
  };
}

/** Keeps methods out of the constructor's way, so that one unfinished part holds up no other. */
export async function prepare(program: Program): Promise<Prepared> {
  const first = makeRunnable(withPlainFields(program), mutingCaller(["placeRandom"]));
  const choices = [
    first,
    ...[["placeRandom", "reset"], []].map((muted) => first.calledBy(mutingCaller(muted))),
  ];
  for (const own of choices) {
    const made = await construct(own);
    const crash = made.at(-1)?.outcome.crash;
    if (!crash) return { own, brokenSetUp: await findUnstoredParameter(own, made) };
    if (crash.kind === "missing" || (await own.fresh()).loadCrash) return { own };
  }
  return { own: first, brokenSetUp: await forgiveCrash(first) };
}
