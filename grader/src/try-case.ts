import { RULES } from "@class2048/rules";
import type { Program } from "@class2048/sandbox";
import kleur from "kleur";
import type { Case, Demand } from "./checks/check.ts";
import { checksFor } from "./checks/checks-for.ts";
import { drawMany } from "./draws.ts";
import { explainSample, traced } from "./explain.ts";
import { boardsOf, describeCall, failureFinding, loadFinding, skewFinding, strayNote } from "./findings.ts";
import { MEMORY_HINT } from "./hints/hint-for.ts";
import type { Sample } from "./judge.ts";
import { findMuted } from "./lab.ts";
import { makeProbe, type Probe } from "./probe.ts";
import type { Finding } from "./record.ts";
import { boardLines, findingLines, paint, printLines, type TextStyle } from "./report/finding-text.ts";
import { runCheck } from "./run-check.ts";
import { type Sandboxes, sandboxesFor } from "./sandboxes.ts";

/** A hint has to hold on further boards, so the sweeps are run for it. */
function explain(probe: Probe, failure: Sample): Finding {
  const checks = failure.outcome.crash ? [] : checksFor(failure.given.task, 1, [], []);
  const samples = checks.flatMap((check) => runCheck(probe, check).samples);
  return explainSample({ probe, samples, from: undefined }, failure);
}

async function problemOfMemory(sandboxes: Sandboxes, sample: Sample): Promise<Finding | undefined> {
  const { given, fault } = sample;
  if (!fault || given.task.part || !given.setUp?.earlier) return undefined;
  const [alone] = makeProbe(await sandboxes.fresh()).run([{ ...given, setUp: undefined }]);
  return alone.fault ? undefined : failureFinding(sample, MEMORY_HINT, undefined);
}

/** One good draw says little about a random function. */
function problemInManyDraws(probe: Probe, given: Case): Finding | undefined {
  if (RULES[given.task.id].family !== "random" || given.setUp?.unlucky) return undefined;
  const demands: Demand[] = given.task.part ? ["every cell"] : ["every cell", "both values", "even spread"];
  for (const demand of demands) {
    const { samples, skew } = drawMany(probe, given, demand);
    const failure = samples.find((sample) => sample.fault);
    if (failure) return explain(probe, traced(probe, failure));
    if (skew)
      return { ...skewFinding(skew, undefined), severity: demand === "even spread" ? "warning" : "error" };
  }
  return undefined;
}

export async function tryCase(
  program: Program,
  given: Case,
  style: TextStyle,
): Promise<{ isRight: boolean; lines: string[] }> {
  const sandboxes = sandboxesFor(program);
  const muted = given.task.part ? await findMuted(sandboxes) : [];
  const sandbox = await sandboxes.fresh();
  const show = (finding: Finding): string[] => [
    ...findingLines({ ...finding, command: undefined }, style),
    "",
  ];
  const wrong = (finding: Finding): { isRight: false; lines: string[] } => ({
    isRight: false,
    lines: [
      ...printLines(sandbox.loadPrints),
      ...show(finding),
      paint(style, kleur.red().bold, "✗ Not right yet."),
    ],
  });
  if (sandbox.loadCrash) return wrong(loadFinding(sandbox.loadCrash));

  const probe = makeProbe(sandbox, muted);
  const [sample] = probe.run([given], "trace");
  const problem =
    (await problemOfMemory(sandboxes, sample)) ??
    (sample.fault ? explain(probe, sample) : problemInManyDraws(probe, given));
  if (problem?.severity === "error")
    return wrong({ ...problem, prints: problem.prints ?? sample.outcome.prints });

  const { prints = [], strays = [], returned, numbers } = sample.outcome;
  const facts = [
    ...(sample.answer.returns === undefined ? [] : [`${describeCall(given)} returned ${returned}.`]),
    ...(numbers ? [`The score is ${numbers[1]}.`] : []),
  ];
  const remarks = [
    ...(problem ? [problem] : []),
    ...strays.slice(0, 1).map((stray) => strayNote(sample, stray)),
  ];
  const lines = [
    ...boardLines(boardsOf(sample), style),
    "",
    ...printLines([...sandbox.loadPrints, ...prints]),
    ...facts,
    ...remarks.flatMap(show),
    paint(style, kleur.green().bold, "✓ Right on this board."),
  ];
  return { isRight: true, lines };
}
