import { isUserError, list, NoMemoryError, UserError } from "@class2048/common";
import type { Group } from "@class2048/rules";
import { ENTRY } from "@class2048/sandbox";
import { type GroupResult, hasBegun, type Problem } from "../../core/record.ts";
import { gradeWork } from "../../workspace/grade-work.ts";
import type { CommandSettings } from "../../workspace/load-settings.ts";
import { otherArchiveIn } from "../../workspace/submissions/archives.ts";
import { type Attempt, attemptsOf } from "../../workspace/submissions/attempts.ts";
import type { Entry } from "../../workspace/submissions/entries.ts";
import { listEntries } from "../../workspace/submissions/list-entries.ts";
import type { Submission } from "../../workspace/submissions/submission.ts";
import { type FoundWork, isUntouched, onePerGroup, readFoundWork, withoutStarters } from "./choose-work.ts";
import { findUnused, findWork, isStudents } from "./find-work.ts";

const MAX_VERSIONS = 10;

export interface BatchSettings extends CommandSettings {
  /** Somebody will read the hints, so the search for a mend is worth its time. */
  showsFeedback?: boolean;
}

export interface Verdict {
  groups: GroupResult[];
  problems: Problem[];
}

interface Graded extends FoundWork {
  result: GroupResult;
}

async function grade(item: FoundWork, settings: BatchSettings): Promise<Graded> {
  const { result, search } = await gradeWork(item.group, item.work, settings);
  return { ...item, result: settings.showsFeedback ? await search() : result };
}

function warn({ result }: Graded, message: string, hint: string): void {
  result.functions[0].findings.push({ severity: "warning", kind: "not-graded", message, hint });
}

/** Grades what lies beside the chosen work. No mark is given where another version would earn more. */
async function withUnusedWork(
  chosen: Graded[],
  entries: Entry[],
  wanted: Group[],
  settings: BatchSettings,
): Promise<Graded[]> {
  const graded = [...chosen];
  const unused = await findUnused(
    chosen.map(({ main }) => main),
    entries,
  );
  const others = (await readFoundWork(unused, entries.filter(isStudents), wanted)).filter(
    (item) => !isUntouched(item),
  );
  if (others.length > MAX_VERSIONS) {
    throw new UserError(
      `It is ambiguous: it has more than ${MAX_VERSIONS} other versions of the work, such as ${others[0].main.path}. Keep one.`,
    );
  }
  for (const item of others) {
    const first = graded.find(({ group }) => group === item.group);
    if (first?.work.sources.files[ENTRY] === item.work.sources.files[ENTRY]) continue;
    const other = await grade(item, first ? { ...settings, showsFeedback: false } : settings);
    const isOnlyWork = hasBegun(other.result) && !graded.some(({ result }) => hasBegun(result));
    if (!first) {
      if (other.result.score > 0 || isOnlyWork) graded.push(other);
    } else if (other.result.score > first.result.score || isOnlyWork) {
      const [one, two] = [first, other].map(
        ({ main, result }) => `${main.path} (${result.score}/${result.maxScore})`,
      );
      throw new UserError(
        `It is ambiguous: ${one} and ${two} are different versions of ${item.group.package}. Keep one.`,
      );
    } else {
      warn(
        first,
        `${item.main.path} is another version of this work, and earns no more`,
        `The mark is for ${first.main.path}.`,
      );
    }
  }
  return graded;
}

async function gradeAttempt(
  attempt: Attempt,
  wanted: Group[],
  settings: BatchSettings,
): Promise<GroupResult[]> {
  const entries = await listEntries(attempt.uploads);
  const found = await findWork(entries, wanted);
  const items = await readFoundWork(found, entries, wanted);
  if (items.length === 0) {
    const [has, needs] = [found.map(({ group }) => group), wanted].map((groups) =>
      groups.map((each) => each.package),
    );
    throw new UserError(`It holds ${list(has)}, but this assignment is ${list(needs, "or")}.`);
  }

  const { sender } = attempt;
  const unopened = otherArchiveIn(entries);
  const noWork = new UserError(
    unopened ??
      (sender.site === "git"
        ? "It holds only untouched starters, as the handout does. Check that the work was committed, pushed and fetched."
        : "It holds only untouched starters. Check that the work was saved, and is on this branch."),
  );
  const touched = await withoutStarters(items, entries, wanted);
  if (touched.length === 0 && items.length > 1) throw noWork;
  const chosen: Graded[] = [];
  for (const item of onePerGroup(touched.length > 0 ? touched : items))
    chosen.push(await grade(item, settings));
  const graded = await withUnusedWork(chosen, entries, wanted, settings);
  // Also leave out a starter that was only reformatted, or that is from an older handout.
  const begun = graded.filter(({ result }) => hasBegun(result));
  if (begun.length === 0 && (unopened || sender.site === "git")) throw noWork;
  const counted = begun.length > 0 ? begun : graded;
  if (unopened) warn(counted[0], "Not all of the submission was read", unopened);

  const main = attempt.uploads.find(({ path }) => `${counted[0].main.path}/`.startsWith(`${path}/`))?.upload
    .name;
  const submission = main && sender.files?.includes(main) ? main : attempt.name;
  return counted.map(({ result }) => ({ ...result, submission, sender }));
}

export async function gradeSubmission(
  submission: Submission,
  wanted: Group[],
  settings: BatchSettings,
): Promise<Verdict> {
  const verdict: Verdict = { groups: [], problems: [] };
  for (const attempt of await attemptsOf(submission)) {
    try {
      verdict.groups.push(...(await gradeAttempt(attempt, wanted, settings)));
    } catch (error) {
      if (!isUserError(error) || error instanceof NoMemoryError) throw error;
      verdict.problems.push({ submission: attempt.name, sender: attempt.sender, cause: error.message });
    }
  }
  return verdict;
}
