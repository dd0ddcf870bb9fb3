// Reads the instructor's decisions: `gradebook --adjust`, or adjust.yaml in the folder of `mark`.
import { didYouMean, list, nearestName, readTextFile, UserError } from "@class2048/common";
import { LineError, parseYaml, type YamlPair } from "../../core/intake/yaml-file.ts";
import { GROUP_RANGE } from "../../workspace/targets.ts";
import { idKey, indexBy, wordsOf } from "./names.ts";
import { readTasks, teamKey } from "./read-group.ts";
import { labelOf, type Student } from "./roster.ts";
import { indexStudents } from "./roster-index.ts";
import { rosterTeams } from "./teams.ts";

const SETTINGS = ["attempts", "late", "cap", "section", "column", "together"];
/** Each is a heading with a line for each name, or goes in front of a name, as in "student Ada Example: 8". */
const LISTS = ["students", "teams", "owners", "comments", "tasks", "ignore"];
const ATTEMPT_RULES = ["latest", "first", "best"] as const;
export type AttemptRule = (typeof ATTEMPT_RULES)[number];

export interface Change {
  line: number;
  /** As it was typed. */
  text: string;
  isOwn: boolean;
  grade?: number | "EX" | "skip";
  /** The grade holds only while the work is missing. */
  isForNow?: boolean;
  add?: number;
  isLate?: boolean;
}

/** A student, or a team and its members. */
export interface Named {
  students: Student[];
  team?: string;
}

export interface Adjustments {
  attempts?: AttemptRule;
  /** The points that late work loses. */
  penalty?: number;
  cap?: number;
  /** The one section that is being graded, or "all". */
  section?: string;
  /** Students who have the same task, and no team in the roster, worked as one team. */
  together?: boolean;
  /** In the order in which they apply: a team's before a student's own, and a grade before an addition. */
  changes: Map<Student, Change[]>;
  comments: Map<Student, string[]>;
  /** By the submission's name. */
  owners: Map<string, Named & { line: number }>;
  /** By the submission's name: "unread", or the marks that it had when it was set aside. */
  ignored: Map<string, { marks: string; line: number }>;
  /** By the team's label. */
  tasks: Map<string, string[]>;
}

/** `key` is the name that a line of a list is about. */
export interface Decision extends YamlPair {
  setting: string;
  value: string;
}

/** The lines of a file, not yet checked against a roster. */
export interface Decisions {
  path: string;
  lines: Decision[];
}

function inFile<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof LineError)) throw error;
    throw new UserError(`${path}:${error.line}: ${error.message}${/[.?]$/.test(error.message) ? "" : "."}`);
  }
}

function parseDecisions(source: string): Decision[] {
  // Taking the # off an offered line leaves its space.
  const offered = new RegExp(
    `^ (?=(student|team|owner|comment|tasks|ignore) |(${SETTINGS.join("|")}):)`,
    "gm",
  );
  const tidy = source.replace(offered, "");
  // YAML needs a space after the colon.
  const spaced = tidy.replace(/^([a-z][^:\n]*:)(?=\S)(?!.*:( |\r?$))/gim, "$1 ");
  // A comment is prose, in which YAML would take a # or a colon for its own.
  const quoted = spaced.replace(
    /^(comment [^:\n]+): +([^"'|>\s].*?) *$(?!\n +[^#\s])/gim,
    (_, key, text) => `${key}: ${JSON.stringify(text)}`,
  );
  const { entries, entriesOf, textOf } = parseYaml(quoted, 'lines such as "attempts: latest"');
  return entries.flatMap(({ key, value, line }): Decision[] => {
    const [, word, name] = key.match(/^(\S*)\s*(.*)$/s) ?? [];
    const setting = [...SETTINGS, ...LISTS].find((each) =>
      [each, each.replace(/s$/, "")].includes(word.toLowerCase()),
    );
    if (!setting || (name && !LISTS.includes(setting)))
      throw new LineError(`"${key}" is not a setting. ${didYouMean(word, [...SETTINGS, ...LISTS])}`, line);
    if (name || SETTINGS.includes(setting))
      return [{ setting, key: name || key, value: textOf(value), line }];
    return entriesOf(value, line, 'indented lines such as "NAME: 8"').map((each) => ({
      ...each,
      setting,
      value: textOf(each.value),
    }));
  });
}

export function readDecisions(path: string | undefined): Decisions {
  return { path: path ?? "", lines: path ? inFile(path, () => parseDecisions(readTextFile(path))) : [] };
}

/** Reads "8", "7,5", "-2" or "90%" as points. */
function readAmount(text: string, outOf: number, line: number): number | undefined {
  const [, number, percent] = text.match(/^([+-]?\d+(?:[.,]\d\d?)?) *(?:(%)|points?)?$/i) ?? [];
  if (!number) return undefined;
  const amount = Number(number.replace(",", ".")) * (percent ? outOf / 100 : 1);
  if (Math.abs(amount) <= 2 * outOf) return amount;
  throw new LineError(`${text} is over twice full marks, which are ${outOf}; for a percentage, add %`, line);
}

function readChange({ value: text, line, setting }: Decision, outOf: number): Change {
  const typed = { line, text, isOwn: setting === "students" };
  if (/^(excused|ex)$/i.test(text)) return { ...typed, grade: "EX" };
  if (/^skip$/i.test(text)) return { ...typed, grade: "skip" };
  if (/^(late|on[ -]time)$/i.test(text)) return { ...typed, isLate: /^late/i.test(text) };
  const number = text.replace(/(?<=^\d.*) for now$/i, "");
  const amount = readAmount(number, outOf, line);
  if (amount !== undefined)
    return /^[+-]/.test(text)
      ? { ...typed, add: amount }
      : { ...typed, grade: amount, isForNow: number !== text };
  throw new LineError(
    `expected a grade such as 8, 90%, +1, -2 or "0 for now", or excused, skip, late or on time, but found "${text}"`,
    line,
  );
}

type Find = (name: string, line: number, kinds: ("student" | "team")[]) => Named;

function makeFinder(students: Student[]): Find {
  const { names, ids } = indexStudents(students);
  const { withLabel } = rosterTeams(students);
  const byTasks = indexBy(students, ({ team }) => (readTasks(team).length > 1 ? [teamKey(team)] : []));
  return (name, line, kinds) => {
    const found = kinds.includes("student") && (ids.get(idKey(name)) ?? names.get(wordsOf(name).join("")));
    const team = kinds.includes("team") && (withLabel(name)?.members ?? byTasks.get(teamKey(name)));
    if (found && team)
      throw new LineError(
        `"${name}" is both a team and ${labelOf(found[0])}; write "Team ${name}", or the student's name`,
        line,
      );
    if (found && found.length > 1)
      throw new LineError(
        `"${name}" may be ${list(found.map(labelOf), "or")}; use an id or email address that only one has`,
        line,
      );
    if (found) return { students: found };
    if (team) return { students: team, team: name };
    const known = kinds.flatMap((kind) => students.map((each) => (kind === "team" ? each.team : each.name)));
    const nearest = nearestName(name, known.filter(Boolean));
    throw new LineError(
      `the roster has no ${list(kinds, "or")} "${name}". ${nearest ? `Did you mean ${nearest}?` : "Check the spelling"}`,
      line,
    );
  };
}

function apply(lines: Decision[], students: Student[], outOf: number): Adjustments {
  const made: Adjustments = {
    changes: new Map(),
    comments: new Map(),
    owners: new Map(),
    ignored: new Map(),
    tasks: new Map(),
  };
  const find = makeFinder(students);
  const seen = new Map<string, number>();
  const add = <Item>(map: Map<Student, Item[]>, named: Named, item: Item): void => {
    for (const student of named.students) map.set(student, [...(map.get(student) ?? []), item]);
  };
  for (const decision of lines) {
    const { setting, key, value, line } = decision;
    const once = (...about: unknown[]): void => {
      const what = JSON.stringify([setting, ...about]);
      if (seen.has(what)) throw new LineError(`"${key}" is also on line ${seen.get(what)}; keep one`, line);
      seen.set(what, line);
    };
    if (SETTINGS.includes(setting)) once();
    if (setting === "attempts") {
      made.attempts = ATTEMPT_RULES.find((rule) => rule === value.toLowerCase());
      if (!made.attempts)
        throw new LineError(`"${value}" is not a rule. ${didYouMean(value, [...ATTEMPT_RULES])}`, line);
    } else if (setting === "late") {
      const amount = readAmount(value, outOf, line) ?? 1;
      // Without its sign, 80% could be what is lost or what is kept.
      if (amount > 0)
        throw new LineError("expected what late work loses, with a minus sign, such as -10% or -2", line);
      made.penalty = Math.abs(amount);
    } else if (setting === "cap") {
      made.cap = readAmount(value, outOf, line);
      if (!made.cap || made.cap < 0) throw new LineError("expected the highest grade, such as 100%", line);
    } else if (setting === "section") {
      const sections = ["all", ...new Set(students.map(({ section }) => section).filter(Boolean))];
      made.section = sections.find((each) => each.toLowerCase() === value.toLowerCase());
      if (!made.section)
        throw new LineError(`the roster has no section "${value}". ${didYouMean(value, sections)}`, line);
    } else if (setting === "together") {
      if (!/^(yes|no)$/i.test(value)) throw new LineError("expected yes or no", line);
      made.together = /yes/i.test(value);
    } else if (setting === "owners") {
      once(key);
      const owner = /^nobody$/i.test(value) ? { students: [] } : find(value, line, ["student", "team"]);
      made.owners.set(key.normalize(), { ...owner, line });
    } else if (setting === "ignore") {
      if (!/^(unread|[\d.+]+)$/.test(value))
        throw new LineError('expected "unread", or the points that it has, such as 7.5', line);
      made.ignored.set(key.normalize(), { marks: value, line });
    } else if (setting === "comments") add(made.comments, find(key, line, ["student", "team"]), value);
    else if (setting === "tasks") {
      once(teamKey(key));
      find(key, line, ["team"]);
      if (readTasks(value).length === 0)
        throw new LineError(`expected tasks ${GROUP_RANGE}, such as 2+3`, line);
      made.tasks.set(teamKey(key), readTasks(value));
    } else if (setting !== "column") {
      const named = find(key, line, [setting === "teams" ? "team" : "student"]);
      const change = readChange(decision, outOf);
      const kind = [change.grade, change.add, change.isLate].map((each) => each !== undefined);
      once(named.team ? teamKey(key) : named.students[0].row, kind, change.isForNow);
      add(made.changes, named, change);
    }
  }
  const rank = ({ isOwn, add, isForNow }: Change): number =>
    isForNow ? -1 : 2 * Number(isOwn) + Number(add !== undefined);
  for (const changes of made.changes.values()) changes.sort((a, b) => rank(a) - rank(b));
  return made;
}

export function adjustmentsFor({ path, lines }: Decisions, students: Student[], outOf: number): Adjustments {
  return inFile(path, () => apply(lines, students, outOf));
}
