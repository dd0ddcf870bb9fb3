// Reads the --adjust file.
import { didYouMean, list, nearestName, readTextFile, UserError } from "@class2048/common";
import { LineError, parseYaml, type YamlPair } from "../../core/intake/yaml-file.ts";
import { indexStudents } from "./match-students.ts";
import { idKey, indexBy, wordsOf } from "./names.ts";
import { readTasks, teamKey } from "./read-group.ts";
import { labelOf, type Student } from "./roster.ts";

const SETTINGS = ["attempts", "late", "students", "teams"];
const ATTEMPT_RULES = ["latest", "first", "best"] as const;
export type AttemptRule = (typeof ATTEMPT_RULES)[number];

export interface Change {
  line: number;
  /** As it was typed. */
  text: string;
  grade?: number | "EX";
  add?: number;
  isLate?: boolean;
}

export interface Adjustments {
  attempts?: AttemptRule;
  /** The points that late work loses. */
  penalty?: number;
  /** A team's changes come before its members' own. */
  changes: Map<Student, Change[]>;
}

export const NO_ADJUSTMENTS: Adjustments = { changes: new Map() };

/** Reads "8", "7,5", "-2" or "90%" as points. */
function readAmount(text: string, outOf: number, line: number): number | undefined {
  const [, number, percent] = text.match(/^([+-]?\d+(?:[.,]\d\d?)?) *(?:(%)|points?)?$/i) ?? [];
  if (!number) return undefined;
  const amount = Number(number.replace(",", ".")) * (percent ? outOf / 100 : 1);
  if (Math.abs(amount) <= 2 * outOf) return amount;
  throw new LineError(`${text} is over twice full marks, which are ${outOf}; for a percentage, add %`, line);
}

function readChange(text: string, outOf: number, line: number): Change {
  if (/^(excused|ex)$/i.test(text)) return { line, text, grade: "EX" };
  if (/^(late|on[ -]time)$/i.test(text)) return { line, text, isLate: /^late/i.test(text) };
  const amount = readAmount(text, outOf, line);
  if (amount !== undefined)
    return /^[+-]/.test(text) ? { line, text, add: amount } : { line, text, grade: amount };
  throw new LineError(
    `expected a grade such as 8, 90%, +1 or -2, or excused, late or on time, but found "${text}"`,
    line,
  );
}

function notFound({ key, line }: YamlPair, field: "team" | "name", students: Student[]): LineError {
  const kind = field === "team" ? "team" : "student";
  const nearest = nearestName(key, students.map((student) => student[field]).filter(Boolean));
  return new LineError(
    `the roster has no ${kind} "${key}". ${nearest ? `Did you mean ${nearest}?` : "Check the spelling"}`,
    line,
  );
}

function parseAdjustments(source: string, students: Student[], outOf: number): Adjustments {
  const { entries, entriesOf, textOf } = parseYaml(source, `settings such as ${list(SETTINGS, "or")}`);
  const adjustments: Adjustments = { changes: new Map() };
  const seen = new Map<unknown, number>();
  const once = (what: unknown, { key, line }: YamlPair): void => {
    if (seen.has(what)) throw new LineError(`"${key}" is also on line ${seen.get(what)}; keep one`, line);
    seen.set(what, line);
  };
  const sections = new Map<string, YamlPair[]>();
  for (const entry of entries) {
    const { value, line } = entry;
    const [key, text] = [entry.key.toLowerCase(), textOf(value)];
    if (!SETTINGS.includes(key))
      throw new LineError(`"${entry.key}" is not a setting. ${didYouMean(key, SETTINGS)}`, line);
    once(key, entry);
    if (key === "attempts") {
      adjustments.attempts = ATTEMPT_RULES.find((rule) => rule === text.toLowerCase());
      if (!adjustments.attempts)
        throw new LineError(`"${text}" is not a rule. ${didYouMean(text, [...ATTEMPT_RULES])}`, line);
    } else if (key === "late") {
      const amount = readAmount(text, outOf, line) ?? 1;
      // Without its sign, 80% could be what is lost or what is kept.
      if (amount > 0)
        throw new LineError("expected what late work loses, with a minus sign, such as -10% or -2", line);
      adjustments.penalty = Math.abs(amount);
    } else sections.set(key, entriesOf(value, line, 'indented lines such as "NAME: 8"'));
  }

  const change = (members: Student[], { value, line }: YamlPair): void => {
    const made = readChange(textOf(value), outOf, line);
    for (const student of members)
      adjustments.changes.set(student, [...(adjustments.changes.get(student) ?? []), made]);
  };
  const teams = indexBy(students, ({ team, tasks }) =>
    tasks.length > 0 && team ? [teamKey(team)] : [teamKey(team), ...tasks, ...readTasks(team)],
  );
  for (const entry of sections.get("teams") ?? []) {
    const members = teams.get(teamKey(entry.key));
    if (!members) throw notFound(entry, "team", students);
    once(members, entry);
    change(members, entry);
  }
  const { names, ids } = indexStudents(students);
  for (const entry of sections.get("students") ?? []) {
    const found = ids.get(idKey(entry.key)) ?? names.get(wordsOf(entry.key).join(""));
    if (!found) throw notFound(entry, "name", students);
    if (found.length > 1)
      throw new LineError(
        `"${entry.key}" may be ${list(found.map(labelOf), "or")}; use an id or email address that only one has`,
        entry.line,
      );
    once(found[0], entry);
    change(found, entry);
  }
  return adjustments;
}

export function readAdjustments(path: string, students: Student[], outOf: number): Adjustments {
  try {
    return parseAdjustments(readTextFile(path), students, outOf);
  } catch (error) {
    if (!(error instanceof LineError)) throw error;
    throw new UserError(`${path}:${error.line}: ${error.message}${/[.?]$/.test(error.message) ? "" : "."}`);
  }
}
