// How often feedback names the line to change, on answers that were labelled before they were graded.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Finding, Report } from "@class2048/grader";
import { groupOf, TASKS, type Task } from "@class2048/rules";
import { pathOf, run, SAMPLES, tempFolder, writeFiles } from "@class2048/test-kit";

/** Set LINES_FOLDER for other answers: `slips/` and any other folders, each with its `labels.json`. */
const FOLDER = process.env.LINES_FOLDER ?? join(SAMPLES, "held-out");
/** Set LINES_VERBOSE to see each answer. Hints built from what it shows no longer count as unseen. */
const VERBOSE = Boolean(process.env.LINES_VERBOSE);
const TARGETS = { labelled: 3 / 4, another: 1 / 20, slips: 4 / 5 };

interface Label {
  cause: string;
  /** Every line that a teacher would accept as the one to change. */
  lines: number[];
  /** For a slip: a regular expression that feedback naming its cause matches. */
  words?: string;
}

interface Answer extends Label {
  path: string;
  task: Task;
  groupId: string;
}

interface Outcome {
  line: "labelled" | "another" | "none";
  namesCause: boolean;
}

function readAnswers(folder: string): Answer[] {
  const labels: Record<string, Label> = JSON.parse(readFileSync(join(folder, "labels.json"), "utf8"));
  return Object.entries(labels).map(([file, label]) => {
    const task = TASKS.find(({ id }) => file.startsWith(`${id}-`));
    if (!task) throw new Error(`Name ${file} FUNCTION-NN.ts, or lab.MEMBER-NN.ts.`);
    return { ...label, path: join(folder, file), task, groupId: groupOf(task.id).id };
  });
}

/** A class holds one answer for each package, so one run of `grade` takes up to eight. */
function splitIntoClasses(answers: Answer[]): Answer[][] {
  const classes: Answer[][] = [];
  for (const answer of answers) {
    const open = classes.find((others) => others.every(({ groupId }) => groupId !== answer.groupId));
    if (open) open.push(answer);
    else classes.push([answer]);
  }
  return classes;
}

function outcomeOf(answer: Answer, finding: Finding | undefined): Outcome {
  const named = finding?.location?.line;
  const said = [finding?.message, finding?.hint, finding?.clue].filter(Boolean).join(" ");
  const namesCause = answer.words !== undefined && new RegExp(answer.words, "is").test(said);
  let line: Outcome["line"] = "none";
  if (named !== undefined) line = answer.lines.includes(named) ? "labelled" : "another";
  if (VERBOSE) {
    console.log(`${answer.path}: ${line} (named ${named ?? "no line"}, labelled ${answer.lines.join(", ")})`);
    console.log(`  Cause: ${answer.cause}\n  Said${namesCause ? ", with the cause" : ""}: ${said}`);
  }
  return { line, namesCause };
}

async function gradeClass(answers: Answer[]): Promise<Outcome[]> {
  const files = answers.map(({ groupId, path }) => [pathOf(groupId), readFileSync(path)]);
  const folder = writeFiles(tempFolder(), Object.fromEntries(files));
  const targets = answers.map(({ groupId }) => groupId);
  const { stdout, stderr } = await run(["grade", ...targets, "--from", folder, "--format", "json"]);
  if (stdout === "") throw new Error(`grade wrote no report:\n${stderr}`);
  const { groups }: Report = JSON.parse(stdout);
  return answers.map((answer) => {
    const group = groups.find(({ id }) => id === answer.groupId);
    const result = group?.functions.find(({ name }) => name === answer.task.name);
    if (!result) throw new Error(`The report has no result for ${answer.path}.`);
    return outcomeOf(answer, result.findings[0]);
  });
}

async function gradeFolder(name: string): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const answers of splitIntoClasses(readAnswers(join(FOLDER, name)))) {
    outcomes.push(...(await gradeClass(answers)));
  }
  return outcomes;
}

function printShare(
  title: string,
  all: Outcome[],
  counts: (one: Outcome) => boolean,
  note: string = "",
): number {
  const count = all.filter(counts).length;
  const share = count / all.length;
  console.log(`${title}: ${count} of ${all.length}, ${Math.round(share * 100)}% ${note}`.trimEnd());
  return share;
}

async function measureMistakes(name: string): Promise<boolean> {
  const outcomes = await gradeFolder(name);
  const share = (title: string, line: Outcome["line"], note?: string): number =>
    printShare(`${name}, with ${title}`, outcomes, (each) => each.line === line, note);
  const labelled = share("a labelled line", "labelled", "(target 3/4 or more)");
  const another = share("another line", "another", "(target 1/20 or less)");
  share("no line", "none");
  return labelled >= TARGETS.labelled && another <= TARGETS.another;
}

export async function measure(): Promise<boolean> {
  const met: boolean[] = [];
  for (const name of readdirSync(FOLDER)) if (name !== "slips") met.push(await measureMistakes(name));
  const slips = await gradeFolder("slips");
  const explained = printShare(
    "Slips with their line and cause",
    slips,
    ({ line, namesCause }) => line === "labelled" && namesCause,
    "(target 4/5 or more)",
  );
  return met.every(Boolean) && explained >= TARGETS.slips;
}
