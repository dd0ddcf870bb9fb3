// Progress must not be punished: mending a mistake, or writing the next part of the lab, should never lower the mark.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadSettings, totalsOf } from "@class2048/grader";
import { gradeTasks, startGrading } from "@class2048/grader/core";
import { seededRandom } from "@class2048/grid";
import { GROUPS_AND_LAB, type Group, LAB, type Task } from "@class2048/rules";
import { compileProgram, definitionsIn, lineOf } from "@class2048/sandbox";
import { baseOf, SAMPLES } from "@class2048/test-kit";
import { parse } from "yaml";
import { mutantsOf } from "./mutate.ts";

const MOST_LOWERED = 0.02;
/** For each function. The lab takes longer to grade, and has nine. */
const DRAWN = { group: { mistakes: 14, pairs: 40 }, lab: { mistakes: 6, pairs: 10 } };
const LAB_STYLES = ["bases/lab.ts", "lab/highest-merged.ts", "lab/highest-tile.ts"];

/** A change to one line of a right answer. */
interface Mistake {
  line: number;
  text: string;
}

const settings = loadSettings({});
/** Set PROGRESS_SEED to draw other mistakes. */
const random = seededRandom(Number(process.env.PROGRESS_SEED ?? 1));

function drawn<Item>(items: Item[]): Item[] {
  return items
    .map((item) => ({ item, ticket: random() }))
    .sort((a, b) => a.ticket - b.ticket)
    .map(({ item }) => item);
}

interface Graded {
  score: number;
  maxScore: number;
  /** For each call that was made, whether it came out right. */
  calls: Map<string, boolean>;
}

async function totalOf(group: Group, source: string): Promise<Graded> {
  const grading = await startGrading(
    await compileProgram({ files: { "src/index.ts": source } }),
    group,
    undefined,
  );
  const verdicts = await gradeTasks(grading, group.tasks, settings);
  const calls = verdicts
    .flatMap(({ runs }) => runs.flatMap(({ judgedCalls }) => judgedCalls))
    .map(
      ({ given: { task, grid, args, seed, setUp }, fault }) =>
        [JSON.stringify([task.id, grid, args, seed, setUp]), !fault] as const,
    );
  return { ...totalsOf(verdicts.map(({ mark }) => mark)), calls: new Map(calls) };
}

/** The samples in diagnoses.yaml that change one line of the task's right answer. */
function samplesFor(task: Task, base: string): string[] {
  const examples: { task?: string; edits?: Record<string, string> }[] = Object.values<[]>(
    parse(readFileSync(join(SAMPLES, "diagnoses.yaml"), "utf8")),
  ).flat();
  return examples
    .filter((example) => (example.task ?? "moveRight") === task.id)
    .flatMap(({ edits = {} }) =>
      Object.entries(edits).filter((edit, _, all) => all.length === 1 && !edit.join().includes("\n")),
    )
    .map(([from, to]) => base.replace(from, () => to));
}

async function mistakesIn(task: Task, base: string): Promise<Mistake[]> {
  const program = await compileProgram({ files: { "src/index.ts": base } });
  const own = definitionsIn(program).filter(
    ({ name }) => name === task.name || (task.name === "moveTo" && name === "isOnBoard"),
  );
  const changeIn = (source: string): Mistake => {
    const lines = source.split("\n");
    const at = base.split("\n").findIndex((text, line) => text !== lines[line]);
    return { line: at + 1, text: lines[at] };
  };
  const [samples, mutants] = [samplesFor(task, base), mutantsOf(base).map(({ source }) => source)].map(
    (sources) =>
      drawn(sources.map(changeIn)).filter(({ line }) =>
        own.some(({ node }) => lineOf(node) < line && line < (node.loc?.end.line ?? 0)),
      ),
  );
  // By turns, for as long as there are samples.
  return mutants.flatMap((mutant, at) => [...samples.slice(at, at + 1), mutant]);
}

interface Pair {
  /** Neither undoes the other: no call that one of them gets wrong comes out right with both. */
  isIndependent: boolean;
  /** Mending one of them lowers the package's mark. */
  isPunished: boolean;
}

/** Pairs of mistakes on different lines of the function. */
async function mendPairs(group: Group, task: Task): Promise<Pair[]> {
  const base = baseOf(group.id);
  const most = DRAWN[group === LAB ? "lab" : "group"];
  const withMistakes = (...some: Mistake[]): string =>
    some.reduce((lines, { line, text }) => lines.with(line - 1, text), base.split("\n")).join("\n");
  const singles: (Mistake & Graded)[] = [];
  for (const mistake of await mistakesIn(task, base)) {
    if (singles.length === most.mistakes) break;
    const graded = await totalOf(group, withMistakes(mistake));
    if (graded.score < graded.maxScore) singles.push({ ...mistake, ...graded });
  }
  const pairs = singles.flatMap((one) =>
    singles.filter(({ line }) => line > one.line).map((other) => [one, other]),
  );
  const results: Pair[] = [];
  for (const pair of drawn(pairs).slice(0, most.pairs)) {
    const { score, calls } = await totalOf(group, withMistakes(...pair));
    const isIndependent = ![...calls].some(
      ([call, isRight]) => isRight && pair.some((alone) => alone.calls.get(call) === false),
    );
    const isPunished = pair.some((alone) => alone.score < score);
    results.push({ isIndependent, isPunished });
    if (isPunished)
      console.log(
        `  ${task.id}: ${score} with both of${isIndependent ? "" : " (one undoes the other)"}\n${pair.map((each) => `    ${each.score} alone, line ${each.line}: ${each.text.trim()}`).join("\n")}`,
      );
  }
  return results;
}

/** The total after each part, with the later ones still to do. */
async function walkLab(style: string): Promise<number[]> {
  const source = readFileSync(join(SAMPLES, style), "utf8");
  const program = await compileProgram({ files: { "src/index.ts": source } });
  const module = program.modules.get("src/index.ts");
  const code = module && "parsed" in module ? module.parsed.code : "";
  const totals: number[] = [];
  for (const done of [0, 1, 2, 3, 4, 5]) {
    const later = definitionsIn(program).filter(({ name }) =>
      LAB.tasks.some((task) => task.name === name && (task.part ?? 0) > done),
    );
    const partial = later.reduceRight(
      (text, { node: { body } }) =>
        `${text.slice(0, body.start)}{ return require("@class2048/grid").todo(); }${text.slice(body.end)}`,
      code,
    );
    totals.push((await totalOf(LAB, partial)).score);
  }
  return totals;
}

export async function measure(): Promise<boolean> {
  let rises = true;
  for (const style of LAB_STYLES) {
    const totals = await walkLab(style);
    console.log(`${style}, part by part: ${totals.join(", ")}`);
    rises &&= totals.every((total, at) => at === 0 || total >= totals[at - 1]);
  }
  const all: Pair[] = [];
  for (const group of GROUPS_AND_LAB)
    for (const task of group.tasks) all.push(...(await mendPairs(group, task)));
  const independent = all.filter(({ isIndependent }) => isIndependent);
  const [ofAll, ofIndependent] = [all, independent].map(
    (pairs) => pairs.filter(({ isPunished }) => isPunished).length,
  );
  console.log(
    `Mending one mistake lowered the mark in ${ofIndependent} of ${independent.length} independent pairs (target 2%)`,
  );
  console.log(`With the pairs in which one mistake undoes the other: ${ofAll} of ${all.length}`);
  return rises && ofIndependent <= MOST_LOWERED * independent.length;
}
