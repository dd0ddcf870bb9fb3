// Looks students and teams up by a name, exactly or nearly.
import { GROUPS, GROUPS_AND_LAB, TASKS } from "@class2048/rules";
import { closest, distance } from "fastest-levenshtein";
import { idKey, indexBy, spellingsOf, stemOf, unique, wordsOf } from "./names.ts";
import { TEAM_WORD, teamKey, teamWordsOf } from "./read-group.ts";
import { ID_FIELDS, type Student } from "./roster.ts";
import type { Team, Teams } from "./teams.ts";

export type Owner = {
  /** The site's id is of someone who is not on the roster, or of a namesake. */
  isStranger?: boolean;
} & (
  | {
      isSure: true;
      /** None if the sender is in no team, or if the instructor gave it to nobody. */
      teams: Team[];
      senders: Student[];
      isDecided?: boolean;
    }
  | { isSure: false; likely: Team[] }
);

/** Words that people put in a file's name beside their own. */
const USUAL_WORDS = new Set([
  ...`index src main origin branch feature lab task homework hw assignment project exercise submission solution answer
    work code class game final copy new old fixed updated late draft v version resubmit resubmission and by for from of`.split(
    /\s+/,
  ),
  ...GROUPS_AND_LAB.flatMap(({ title }) => wordsOf(title)),
  ...TASKS.map(({ name }) => name.toLowerCase()),
]);
const FEWEST_FOR_PATTERN = 3;

export function indexStudents(students: Student[]): Record<"names" | "ids", Map<string, Student[]>> {
  return {
    names: indexBy(students, (student) => spellingsOf(student.name)),
    ids: indexBy(students, (student) => ID_FIELDS.map((field) => idKey(student[field]))),
  };
}

/** A package's name says which task it is, and not whose. */
export function wordsIn(name: string): string[] {
  const packages = new RegExp(GROUPS.map((group) => group.package).join("|"), "gi");
  return wordsOf(stemOf(name).replace(packages, (found) => ` task${found.match(/\d+/)} `));
}

export interface RosterIndex
  extends Record<"ids" | "mailboxes" | "participants" | "byWord", Map<string, Student[]>> {
  hasCanvasIds: boolean;
  named: (name: string) => Student[];
  withLabel: Teams["withLabel"];
  teamsOf: (students: Student[]) => Team[];
  sure: (senders: Student[]) => Owner;
  isUsual: (word: string | undefined) => boolean;
  near: (name: string) => Team[];
}

/** `students` is the whole roster, and `submissions` are the names of all that was handed in. */
export function indexRoster(students: Student[], teams: Teams, submissions: string[]): RosterIndex {
  const { names, ids } = indexStudents(students);
  const mailboxes = indexBy(students, ({ email }) => [idKey(email.split("@")[0])]);
  const participants = indexBy(students, ({ participant }) => [participant]);
  const byWord = indexBy(students, ({ name }) => wordsOf(name).filter((word) => word.length > 1));
  const labels = indexBy(teams.all, ({ label }) => (/\d/.test(label) ? [] : [teamKey(label)]));
  const spellings = [...names.keys(), ...labels.keys()];
  const hasCanvasIds = students.some(({ canvasId }) => canvasId);
  const uses = indexBy(submissions, wordsIn);
  const named = (name: string): Student[] => names.get(wordsOf(name).join("")) ?? [];
  const teamsOf = (some: Student[]): Team[] => unique(some.flatMap(teams.teamsOf));
  const sure = (senders: Student[]): Owner => ({ isSure: true, teams: teamsOf(senders), senders });

  /** A word in most of the class's names, such as the course's, is no part of anybody's own. */
  const isUsual = (word: string | undefined): boolean =>
    word === undefined ||
    /\d/.test(word) ||
    USUAL_WORDS.has(word) ||
    TEAM_WORD.test(word) ||
    (!byWord.has(word) &&
      (uses.get(word)?.length ?? 0) >= Math.max(FEWEST_FOR_PATTERN, submissions.length / 2));

  /** Those with most of the name, or with a name that is a slip of the keys away. */
  const near = (name: string): Team[] => {
    const words = unique(teamWordsOf(wordsIn(name).join(" ")).filter((word) => !isUsual(word)));
    const hits = indexBy(
      words.flatMap((word) => byWord.get(word) ?? []),
      ({ row }) => [String(row)],
    );
    const partly = [...hits.values()].filter(({ length }) => length >= Math.min(2, words.length));
    if (partly.length > 0) return teamsOf(partly.flat());
    const typed = words.join("");
    const nearest = typed && spellings.length > 0 ? closest(typed, spellings) : "";
    if (distance(typed, nearest) > Math.ceil(typed.length / 4)) return [];
    return [...teamsOf(names.get(nearest) ?? []), ...(labels.get(nearest) ?? [])];
  };

  const { withLabel } = teams;
  return {
    ids,
    mailboxes,
    participants,
    byWord,
    hasCanvasIds,
    named,
    withLabel,
    teamsOf,
    sure,
    isUsual,
    near,
  };
}
