// Clues from code that never runs, on any board.
import { type AnyNode, isLoop, type Site, textOf, walk } from "@class2048/sandbox/core";
import { spread } from "../../grade/checks/boards.ts";
import { isUnchanged } from "../../grade/judge/judge.ts";
import { type Diagnosis, type Stage, stage } from "../diagnosis.ts";
import { ownDefinitions } from "../own-definitions.ts";
import type { Watched } from "./watch-run.ts";

const [RAN, TRUE, FALSE] = [1, 2, 4];
const FIRST_BOARDS = 40;
/** Code that hangs is too slow to run on every board. */
const SLOW_FAULTS = ["loop", "flood", "stuck", "slow", "memory", "recursion"];

/** Code may guard against what never happens. What matters is a write, a call of a method, or the answer that was needed. */
function doesNeededWork(code: AnyNode, file: string, { recorder, lead }: Watched): boolean {
  let matters = false;
  walk(code, (node) => {
    const text = (): string => textOf(recorder.program, file, node);
    if (node.type === "AssignmentExpression" || node.type === "UpdateExpression") matters = true;
    if (node.type === "CallExpression") matters ||= !/^(console|print)/.test(text());
    if (node.type === "ReturnStatement")
      matters ||= lead.answer.returns !== lead.outcome.returned && text().includes(` ${lead.answer.returns}`);
  });
  return matters;
}

/** Whether a test only ever went one way, and so kept needed code from running. */
function blocks(site: Site, ways: number, watched: Watched): boolean {
  const parent = site.path[site.path.length - 1];
  const branches =
    parent.type === "IfStatement"
      ? [parent.consequent, parent.alternate]
      : isLoop(parent)
        ? [parent.body]
        : [];
  const blocked = ways === RAN + FALSE ? branches[0] : ways === RAN + TRUE && branches[1];
  return site.kind === "test" && Boolean(blocked && doesNeededWork(blocked, site.file, watched));
}

interface Dead {
  site: Site;
  ways: number;
}

async function findDeadCode(watched: Watched): Promise<Dead | undefined> {
  const { recorder, runs, task, crash, lead } = watched;
  // Where the code did change the board, a test that is never true may well be a needless one.
  if (!isUnchanged(lead)) return undefined;
  const judgedCalls = runs.flatMap((run) => run.judgedCalls).filter(({ given }) => given.task === task);
  if (judgedCalls.some(({ outcome }) => outcome.crash && (crash || SLOW_FAULTS.includes(outcome.crash.kind))))
    return undefined;
  const own = ownDefinitions(recorder.program, task);
  const firstIn = (coverage: number[]): Dead | undefined =>
    recorder.sites
      .map((site, at) => ({ site, ways: coverage[at] }))
      .filter(({ site }) => own.some(({ node }) => site.path.includes(node)))
      .find(({ site, ways }) => blocks(site, ways, watched));
  const cases = judgedCalls.map(({ given }) => given);
  return firstIn(await recorder.cover(spread(cases, FIRST_BOARDS))) && firstIn(await recorder.cover(cases));
}

const DEAD_CODE: Diagnosis<Watched & Dead>[] = [
  {
    mistake: "a test is never true",
    holds: ({ ways }) => ways === RAN + FALSE,
    place: (_, { recorder, site }) => recorder.placeOf(site),
    hint: "This test is never true, on any board that was tried, so the code under it never runs.",
  },
  {
    mistake: "a test is always true",
    holds: ({ ways }) => ways === RAN + TRUE,
    place: (_, { recorder, site }) => recorder.placeOf(site),
    hint: "This test is true on every board that was tried, so the code after else never runs.",
  },
];

export const CODE_NEVER_RUN: Stage<Watched> = stage(findDeadCode, DEAD_CODE);
