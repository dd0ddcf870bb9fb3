// Each doubt as a question, with the line that settles it.
import { capitalise, list } from "@class2048/common";
import { LAB } from "@class2048/rules";
import { stringify } from "yaml";
import { points } from "../../reports/summary.ts";
import { chooseAttempt } from "./attempts.ts";
import { marksOf } from "./decide.ts";
import type { Claim, Doubt } from "./doubts.ts";
import { type Outcome, workStep } from "./make-grades.ts";
import { idKey, wordsOf } from "./names.ts";
import type { Graded, HandIn } from "./read-results.ts";
import { ID_FIELDS, labelOf, type Student } from "./roster.ts";
import { indexStudents } from "./roster-index.ts";
import type { Team } from "./teams.ts";

export interface Question {
  text: string;
  /** The line of the adjustments that gives the likely answer. */
  line?: string;
  /** Who has no grade until it is settled. */
  students: Student[];
  /** The work that it is about, if that counts for nobody yet. */
  handIn?: HandIn;
}

type Asked = [text: string, key?: string | false, value?: string];

const MOST_NAMED = 6;

export function someOf(names: string[], joiner?: string): string {
  const rest = names.length - MOST_NAMED;
  return list(rest > 1 ? [...names.slice(0, MOST_NAMED), `${rest} more`] : names, joiner);
}

export function describe({ label, results }: HandIn): string {
  const marks = results.map((each) =>
    each.id === LAB.id ? points(each) : `task ${each.id}: ${points(each)}`,
  );
  return `${label} (${list(marks) || "not graded"})`;
}

export const describeAll = (results: Graded[]): string =>
  someOf(results.map((result) => `${result.handIn.label} has ${points(result)}`));

const nameOf = ({ label, members }: Team): string => (label ? `"${label}"` : labelOf(members[0]));
const tasksText = (ids: string[]): string => `task${ids.length > 1 ? "s" : ""} ${list(ids)}`;

function whyNoWork({ team, tasks, handIns }: Claim): string {
  const what = tasks.length === 0 || tasks[0] === LAB.id ? "work" : `work on ${tasksText(tasks)}`;
  const other = handIns
    .filter((each) => !each.tasks)
    .map(({ label, problem, results }) =>
      problem
        ? ` ${label} could not be graded.`
        : ` ${label} has ${results.length > 0 ? "another task" : "another assignment"}.`,
    );
  return `No ${what} was found${team.label ? ` for ${nameOf(team)}` : ""}.${other.join("")}`;
}

function ask(doubt: Doubt, handle: (student: Student) => string | undefined, outOf: number): Asked {
  const student = (each: Student): string | false => !!handle(each) && `student ${handle(each)}`;
  const team = ({ label, members }: Team): string | false =>
    label ? `team ${label.replace(/^team (?=\d)/i, "")}` : student(members[0]);
  const owner = ({ label, members }: Team): string | undefined => label || handle(members[0]);
  switch (doubt.kind) {
    case "owner": {
      const { handIn, likely, isLikely } = doubt;
      const hint = handIn.sender?.isAnonymous
        ? "It was downloaded with anonymous grading on: turn that off, and download again."
        : likely.length > 0
          ? `There is no sure match, but it may be from ${someOf(likely.map(nameOf), "or")}.`
          : "It matches nobody on the roster.";
      const isLoose = !handIn.sender?.site && handIn.results.some((each) => each.isLoose);
      return [
        `Whose is ${describe(handIn)}? ${hint}${isLoose ? " If it holds several submissions, move them out of it." : ""}`,
        !handIn.sender?.isAnonymous && `owner ${handIn.label}`,
        (isLikely && owner(likely[0])) || "nobody",
      ];
    }
    case "unplaced":
      return ["No work was found, but some has no owner yet. Settle that first."];
    case "attempts": {
      const text = `The submissions disagree: ${describeAll(doubt.results)}.`;
      const hasOrder = chooseAttempt(doubt.results, "latest", 0).length === 1;
      if (!doubt.rule)
        return [
          `${text} Which counts: the latest, the first or the best?`,
          "attempts",
          hasOrder ? "latest" : "best",
        ];
      const [{ handIn }] = doubt.results.toSorted((a, b) => a.score - b.score);
      return [
        `${text} Nothing says which came first. Which should not count?`,
        `ignore ${handIn.label}`,
        marksOf(handIn),
      ];
    }
    case "unread": {
      const { handIn, counted, files } = doubt;
      const rest =
        counted.length > 0
          ? `Should the rest count without it (${describeAll(counted)})?`
          : "Go on without it?";
      return [
        `${someOf(files)} could not be graded, and may be the work that was meant. ${rest}`,
        `ignore ${handIn.label}`,
        "unread",
      ];
    }
    case "inherited": {
      const { result, sharers, isLikelyOwn } = doubt;
      const text = `The code in ${describe(result.handIn)} is from a commit that other branches have too, so it may be by ${someOf(sharers.map(nameOf), "or")}.`;
      return isLikelyOwn
        ? [
            `${text} Is it their own? If not, give a grade, such as 0.`,
            `owner ${result.handIn.label}`,
            owner(doubt.team),
          ]
        : [`${text} Is that 0? If it is their own, name them as its owner.`, team(doubt.team), "0 for now"];
    }
    case "copy": {
      const { claim, borrowed } = doubt;
      const rest = claim.missing.filter(({ id }) => !borrowed.some((each) => each.id === id));
      return [
        `${nameOf(claim.team)} handed in no ${tasksText(borrowed.map(({ id }) => id))}, but there is a version elsewhere, which may be old or another team's: ${describeAll(borrowed)}. Should that count?`,
        team(claim.team),
        `${workStep([...claim.counted, ...borrowed, ...rest], outOf).grade} for now`,
      ];
    }
    case "no work":
      return [`${whyNoWork(doubt.claim)} Is that 0, excused or skip?`, team(doubt.claim.team), "0 for now"];
    case "starter":
      return [
        `${list(doubt.claim.counted.map(({ handIn }) => handIn.label))} has no function begun, as in the starter, so it may be the wrong file. Is that 0?`,
        team(doubt.claim.team),
        "0 for now",
      ];
    case "tasks": {
      const why = {
        rows: "Its rows in the roster differ.",
        lesson: `The roster says ${list(doubt.team.tasks)}, but in the lesson it had ${list(doubt.likely)}.`,
        work: `The roster has no "Task" for it, and it handed in ${doubt.likely.length > 0 ? tasksText(doubt.likely) : "the merged class. Add that column"}.`,
      };
      return [
        `Which tasks did ${nameOf(doubt.team)} have? ${why[doubt.why]}`,
        `tasks ${doubt.team.label}`,
        doubt.likely.join("+"),
      ];
    }
    case "no maximum":
      return [
        `Task ${doubt.task} was not handed in, and these results do not say what it is worth. Grade the work again, or give a grade.`,
      ];
    case "together":
      return [
        'The roster gives them tasks, but no "Team". Did those with the same task work together? If not, each gets only their own work.',
        "together",
        doubt.isLikely ? "yes" : "no",
      ];
    case "section":
      return [
        `Which section was this: ${list(doubt.sections, "or")}? They have teams with the same label. If those teams really are mixed, answer all.`,
        "section",
        doubt.sections[0],
      ];
    case "column":
      return [
        `Which column is this: ${list(
          doubt.titles.map((title) => `"${title}"`),
          "or",
        )}? For a new one, give a title such as "${doubt.newTitle}".`,
        "column",
        doubt.titles[0],
      ];
    case "row":
      return [`${capitalise(doubt.flaw)}.`];
    case "no team":
      return [
        `In the roster, ${doubt.student.teamFlaw ?? "there is no group"}. Mend that row, or leave the student out.`,
        student(doubt.student),
        "skip",
      ];
    case "no points":
      return [
        "The config file gives this work no points. Give a grade, or leave the student out.",
        student(doubt.student),
        "skip",
      ];
    case "excused":
      return [
        `The gradebook has an excusal, but there is work${doubt.grade === undefined ? "" : ` worth ${doubt.grade}`}. Does the excusal stay? If not, give the grade.`,
        student(doubt.student),
        "excused",
      ];
    case "over":
      return [
        `${doubt.grade} is over the maximum of ${outOf}, which Moodle refuses. Stop at full marks?`,
        "cap",
        "100%",
      ];
  }
}

/** One question for each doubt, however many students it holds back. */
export function questionsFor(
  outcomes: Outcome[],
  strays: Doubt[],
  roster: Student[],
  outOf: number,
): Question[] {
  const { names, ids } = indexStudents(roster);
  const handle = (student: Student): string | undefined =>
    [student.name, ...ID_FIELDS.map((field) => student[field])].find(
      (text) => (ids.get(idKey(text)) ?? names.get(wordsOf(text).join("")))?.length === 1,
    );
  const questions = new Map<string, Question>();
  const add = (doubt: Doubt, students: Student[]): void => {
    const [text, key, value] = ask(doubt, handle, outOf);
    const line =
      key && value ? stringify({ [key]: value }, { lineWidth: 0, schema: "failsafe" }).trim() : undefined;
    const handIn = doubt.kind === "owner" ? doubt.handIn : undefined;
    const question = questions.get(text + line) ?? { text, line, students: [], handIn };
    question.students.push(...students);
    questions.set(text + line, question);
  };
  for (const doubt of strays) add(doubt, []);
  for (const { student, doubts } of outcomes) for (const doubt of new Set(doubts)) add(doubt, [student]);
  return [...questions.values()];
}

/** Names every student who is left out. */
export function questionText({ text, students }: Question): string {
  return students.length > 0 ? `No grade for ${list(students.map(labelOf))}: ${text}` : text;
}

export function questionLines(question: Question): string[] {
  return [questionText(question), ...(question.line ? [`    ${question.line}`] : [])];
}
