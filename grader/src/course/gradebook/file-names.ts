// The owner in the name of a file, folder or branch: an exact id, login, email address, full name or team label.
import { idKey, searchRuns, unique } from "./names.ts";
import { TEAM_WORD, teamKey, teamWordsOf } from "./read-group.ts";
import type { HandIn } from "./read-results.ts";
import type { Student } from "./roster.ts";
import { type Owner, type RosterIndex, wordsIn } from "./roster-index.ts";
import type { Team } from "./teams.ts";

/** Some words of a name that are exactly somebody's. */
interface Match {
  teams: Team[];
  students: Student[];
  /** It fits only one, and is not a part of some longer name. */
  isClear: boolean;
}

/** `rest` is the name with "and" in place of each word that matched. */
function peopleIn(words: string[], index: RosterIndex): { matches: Match[]; rest: string[] } {
  const { ids, named, mailboxes, byWord, teamsOf, isUsual } = index;
  const runs = searchRuns(words, (run) => {
    const key = idKey(run.join(" "));
    // In "lab 2" or "2048 lab", the number is nobody's id.
    if (run.length < words.length && /^(\d\d?|2048)$/.test(key)) return undefined;
    return [ids.get(key), named(key), mailboxes.get(key)].find((found) => found?.length);
  });
  const rest = words.map((word, at) =>
    runs.some(({ start, end }) => start <= at && at < end) ? "and" : word,
  );
  const matches = runs.map(({ found, start, end }): Match => {
    const run = words.slice(start, end).join(" ");
    // The login "ada" may just as well be the first name of another Ada.
    const students = unique([...found, ...(/\d/.test(run) ? [] : (byWord.get(run) ?? []))]);
    const teams = teamsOf(students);
    const isWhole = /\d/.test(run) || [rest[start - 1], rest[end]].every(isUsual);
    return {
      students,
      teams,
      isClear: isWhole && students.every((each) => teamsOf([each]).length === teams.length),
    };
  });
  return { matches, rest };
}

/** "group4" is no label if 4 is one of `tasks`. */
function labelsIn(words: string[], tasks: string[], { withLabel, isUsual }: RosterIndex): Match[] {
  return searchRuns(words, (run) => {
    const label = run.join(" ");
    // The 2 in "lab 2" names no team.
    const isBare =
      /^(\d+|\D\D?)$/.test(teamKey(label)) && !TEAM_WORD.test(run[0]) && run.length < words.length;
    return isBare || (run[0] === "group" && tasks.includes(run[1])) ? undefined : withLabel(label);
  }).map(({ found, start, end }) => ({
    teams: [found],
    students: [],
    isClear: /\d/.test(found.label) || [words[start - 1], words[end]].every(isUsual),
  }));
}

export function ownerByName({ name, results }: HandIn, index: RosterIndex): Owner {
  const { withLabel, named, near, isUsual } = index;
  const words = wordsIn(name);
  const whole = withLabel(words.join(" "));
  if (whole && named(words.join(" ")).length === 0) return { isSure: true, teams: [whole], senders: [] };

  const people = peopleIn(words, index);
  const rest = teamWordsOf(people.rest.join(" "));
  const tasks = results.map(({ id }) => id);
  // In "ada-group4", "group4" names the task. Alone, it names the team.
  const first = [...people.matches, ...labelsIn(rest, tasks, index)];
  const matches = first.length > 0 ? first : labelsIn(rest, [], index);
  const all = unique(matches.flatMap(({ teams }) => teams));
  const common = all.filter((team) => matches.every(({ teams }) => teams.includes(team)));
  const clear = matches.filter(({ isClear }) => isClear);
  if (clear.length > 0 && (common.length > 0 || all.length === 0))
    return { isSure: true, teams: common, senders: clear.flatMap(({ students }) => students) };

  // Where group 4 is whoever does task 4, that task's number or package is the group's label.
  const group = tasks.length === 1 && rest.includes(tasks[0]) ? withLabel(tasks[0]) : undefined;
  const isPlain = all.length === 0 && words.every(isUsual) && !rest.some((word) => TEAM_WORD.test(word));
  if (isPlain && group?.basis === "label") return { isSure: true, teams: [group], senders: [] };
  return { isSure: false, likely: unique([...all, ...near(name)]) };
}
