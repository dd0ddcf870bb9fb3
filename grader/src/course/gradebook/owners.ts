// Matches a submission to students, by what its course site says or by its file or folder name.
import { idKey, indexBy, searchRuns, spellingsOf, stemOf, wordsOf } from "./names.ts";
import type { Origin } from "./read-results.ts";
import { ID_FIELDS, type Student } from "./roster.ts";

/** When both the id and the name match someone, they have to agree. */
function reconcile(byId: Student[], byName: Student[]): Student[] {
  const both = byId.filter((student) => byName.includes(student));
  return both.length > 0 && byName.every((each) => each.name === both[0].name)
    ? both
    : [...new Set([...byId, ...byName])];
}

const longWordsOf = ({ name }: Student): string[] => wordsOf(name).filter((word) => word.length > 1);

/** "Mary Ann Lee" holds the name of Ann Lee, but may well be Mary Lee with her middle name. */
function otherCandidates(found: Student[], words: string[], byTwoWords: Map<string, Student[]>): Student[] {
  if (found.length === 0) return [];
  const explained = found.flatMap((student) => wordsOf(student.name));
  const near = words.flatMap((a) => words.flatMap((b) => byTwoWords.get(`${a} ${b}`) ?? []));
  return [...new Set(near)].filter((student) => {
    const name = longWordsOf(student);
    return name.every((word) => words.includes(word)) && name.some((word) => !explained.includes(word));
  });
}

export function indexStudents(students: Student[]): Record<"names" | "ids", Map<string, Student[]>> {
  return {
    names: indexBy(students, (student) => spellingsOf(student.name)),
    ids: indexBy(students, (student) => ID_FIELDS.map((field) => idKey(student[field]))),
  };
}

/** Gradescope lists everyone who handed a submission in together. Otherwise, only one owner is a sure match. */
export function isSure(owners: Student[], { sender }: Origin): boolean {
  const most = sender?.site === "gradescope" ? Math.max(1, sender.names.length) : 1;
  return owners.length <= most && new Set(owners.map(({ name }) => name)).size === owners.length;
}

/** Returns a function that lists everyone a submission may belong to. */
export function makeMatcher(students: Student[]): (origin: Origin) => Student[] {
  const { names, ids } = indexStudents(students);
  const mailboxes = indexBy(students, (student) => [idKey(student.email.split("@")[0])]);
  const participants = indexBy(students, (student) => [student.participant]);
  const byTwoWords = indexBy(students, (student) => [longWordsOf(student).slice(0, 2).join(" ")]);
  const named = (name: string): Student[] => names.get(wordsOf(name).join("")) ?? [];

  return ({ submission, sender }) => {
    if (sender?.site && sender.site !== "git") {
      const byName = sender.names.flatMap(named);
      if (sender.site === "moodle") {
        const numbered = participants.get(submission.match(/_(\d+)_assignsubmission/i)?.[1] ?? "") ?? [];
        return numbered.length > 0 ? reconcile(numbered, byName) : byName;
      }
      if (sender.isAnonymous) return [];
      const keys = [...sender.ids, ...sender.emails].map(idKey);
      const byId = [...new Set(keys.flatMap((key) => ids.get(key) ?? []))];
      // A student with the same name but another id is someone else.
      if (sender.site === "gradescope") {
        if (byId.length >= sender.names.length) return byId;
        const isOther = ({ schoolId }: Student): boolean =>
          schoolId !== "" && sender.ids.length >= sender.names.length;
        return [...new Set([...byId, ...byName.filter((student) => !isOther(student))])];
      }
      const owners = byId.filter((student) => keys.includes(idKey(student.canvasId)));
      return owners.length > 0 ? owners : reconcile(byId, byName).filter((student) => !student.canvasId);
    }

    const stem = stemOf(submission);
    const words = wordsOf(stem);
    // In "lab 2" or "2048 lab", the number is nobody's id.
    const byId = searchRuns(words, (run) => {
      const key = run.join(" ");
      return run.length < words.length && /^(\d\d?|2048)$/.test(key) ? undefined : ids.get(idKey(key));
    });
    const byName = searchRuns(words, (run) => names.get(run.join("")));
    const matches =
      byId.length > 0 ? reconcile(byId, byName) : [...byName, ...otherCandidates(byName, words, byTwoWords)];
    return matches.length > 0 ? matches : (mailboxes.get(idKey(stem)) ?? []);
  };
}
