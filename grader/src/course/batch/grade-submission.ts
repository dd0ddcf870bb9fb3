import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isUserError, NoMemoryError, UserError } from "@class2048/common";
import type { Group } from "@class2048/rules";
import { ENTRY, NODE_HOST } from "@class2048/sandbox";
import { gradeInStages } from "../../core/grade-group.ts";
import { hiddenFailures } from "../../core/hidden-boards.ts";
import { withoutNeighbours } from "../../core/intake/candidates.ts";
import { closedArchiveIn, type Entry, isCode } from "../../core/intake/entries.ts";
import { type Found, findWork } from "../../core/intake/find-work.ts";
import { otherRulesOf } from "../../core/intake/other-rules.ts";
import type { Work } from "../../core/intake/work.ts";
import { type GroupResult, hasBegun, type Problem } from "../../core/record.ts";
import type { CommandSettings } from "../../workspace/load-settings.ts";
import { starterOf } from "../../workspace/read-work.ts";
import { type Attempt, attemptsOf, listAttempt } from "../../workspace/submissions/attempts.ts";
import { nameAfterHash } from "../../workspace/submissions/one-submission.ts";
import { branchesSharing } from "../../workspace/submissions/read-git.ts";
import type { Submission } from "../../workspace/submissions/uploads.ts";
import { withCommands } from "../../workspace/try-command.ts";
import { findWorkspace, readGroup, workIn } from "../../workspace/workspace.ts";
import { codeIdOf, type Detailed, digestOf } from "./detail.ts";
import { unreadFiles } from "./unread-files.ts";

const MAX_VERSIONS = 10;

interface BatchSettings extends CommandSettings {
  wanted: Group[];
  /** Somebody will read the hints, so the search for a mend is worth its time. */
  showsFeedback?: boolean;
  /** What `batch` was given, as typed. Absent when students read the report, and try their own copy. */
  source?: string;
  earlier?: Detailed[];
}

export interface Job extends Submission {
  /** Its results from an earlier run. */
  earlier: Detailed[];
}

export interface Verdict {
  groups: Detailed[];
  problems: Problem[];
}

interface Graded extends Found {
  result: Detailed;
}

class OnlyStartersError extends UserError {}

async function grade(item: Found, settings: BatchSettings): Promise<Graded> {
  const { group, work } = item;
  const digest = settings.showsFeedback ? digestOf(group, work, settings) : undefined;
  const same = digest && settings.earlier?.find(({ detail }) => detail?.digest === digest);
  if (same) return { ...item, result: asGraded(same) };
  const { result, search } = await gradeInStages(NODE_HOST, group, work, settings);
  if (!digest) return { ...item, result };
  const hidden = await hiddenFailures(NODE_HOST, group, work.sources, result, settings);
  const files = await withoutNeighbours(work.sources.files);
  return { ...item, result: { ...(await search()), detail: { files, hidden, digest } } };
}

/** Without what this file adds, since that depends on the rest of the submission. */
function asGraded({ sharedWith: _, codeId: __, ...result }: Detailed): Detailed {
  const functions = result.functions.map((each) => ({
    ...each,
    findings: each.findings.filter(({ kind }) => kind !== "not-graded"),
  }));
  return { ...result, functions };
}

function warn({ result }: Graded, message: string, hint: string): void {
  result.functions[0].findings.push({ severity: "warning", kind: "not-graded", message, hint });
}

/** Grades what lies beside the chosen work. No mark is given where another version would earn more. */
async function withOtherVersions(
  chosen: Graded[],
  others: Found[],
  settings: BatchSettings,
): Promise<Graded[]> {
  const graded = [...chosen];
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
      const message = `${item.main.path} is another version of this work, and earns no more`;
      warn(first, message, `The mark is for ${first.main.path}.`);
    }
  }
  return graded;
}

/** Gives each finding a `try` command whose `--from` was seen to read the graded code, or else no command. */
async function withOwnCommands(
  { group, work, result }: Graded,
  attempt: Attempt,
  entries: Entry[],
  { source, ...settings }: BatchSettings,
): Promise<GroupResult> {
  if (source === undefined) return withCommands(result, settings);
  if (!result.functions.some(({ findings }) => findings.some((each) => each.case))) return result;
  const readsSame = (read: () => Promise<Work | undefined>): Promise<boolean> =>
    read().then(
      (other) => isDeepStrictEqual(other?.sources.files, work.sources.files),
      (error) => (isUserError(error) ? false : Promise.reject(error)),
    );
  const path = attempt.isWhole ? source : join(source, attempt.name);
  const isOnDisk = attempt.uploads.every(({ upload }) => "location" in upload);
  if (isOnDisk && (await readsSame(async () => readGroup(findWorkspace(path), group))))
    return withCommands(result, { ...settings, from: path });
  if (await readsSame(async () => (await workIn(entries, [group])).get(group)))
    return withCommands(result, { ...settings, from: `${source}#${nameAfterHash(attempt)}` });
  return result;
}

async function gradeAttempt(
  attempt: Attempt,
  entries: Entry[],
  settings: BatchSettings,
): Promise<GroupResult[]> {
  const { chosen, others } = await findWork(entries, { wanted: settings.wanted, starterOf });
  const { sender } = attempt;
  const unopened = closedArchiveIn(entries);
  const noWork = unopened
    ? new UserError(unopened)
    : new OnlyStartersError(
        sender.site === "git"
          ? "It holds only untouched starters, as the handout does. Check that the work was committed, pushed and fetched."
          : "It holds only untouched starters. Check that the work was saved, and is on this branch.",
      );
  if (chosen.length > 1 && chosen[0].isStarter) throw noWork;
  const first: Graded[] = [];
  for (const item of chosen) first.push(await grade(item, settings));
  const graded = await withOtherVersions(first, others, settings);
  // Also leave out a starter that was only reformatted, or that is from an older handout.
  const begun = graded.filter(({ result }) => hasBegun(result));
  if (begun.length === 0 && (unopened || sender.site === "git")) throw noWork;
  const counted = begun.length > 0 ? begun : graded;
  if (unopened) warn(counted[0], "Not all of the submission was read", unopened);

  const main = attempt.uploads.find(({ path }) => `${counted[0].main.path}/`.startsWith(`${path}/`))?.upload
    .name;
  const submission = main && sender.files?.includes(main) ? main : attempt.name;
  const [{ upload }] = attempt.uploads;
  const unread = await unreadFiles(entries, [...chosen, ...others]);
  const results: GroupResult[] = [];
  for (const each of counted)
    results.push({
      ...(await withOwnCommands(each, attempt, entries, settings)),
      submission,
      sender,
      otherRules: await otherRulesOf(each, entries, settings),
      ...("commit" in upload && {
        sharedWith: branchesSharing(upload, each.main.path),
        codeId: codeIdOf(each.work),
      }),
      isLoose: (counted.length > 1 && each.reason === "its exports") || undefined,
      unread: unread.length > 0 ? unread : undefined,
    });
  return results;
}

/** `entries` is missing if the files could not be listed. */
function holdsOf(error: UserError, entries: Entry[] | undefined): Pick<Problem, "holds"> {
  if (error instanceof OnlyStartersError) return { holds: "starters" };
  const hasNoCode = entries && !entries.some(({ path }) => isCode(path)) && !closedArchiveIn(entries);
  return hasNoCode ? { holds: "no code" } : {};
}

export async function gradeSubmission(submission: Submission, settings: BatchSettings): Promise<Verdict> {
  const verdict: Verdict = { groups: [], problems: [] };
  for (const attempt of await attemptsOf(submission)) {
    let entries: Entry[] | undefined;
    try {
      entries = await listAttempt(attempt);
      verdict.groups.push(...(await gradeAttempt(attempt, entries, settings)));
    } catch (error) {
      if (!isUserError(error) || error instanceof NoMemoryError) throw error;
      const { name, sender } = attempt;
      verdict.problems.push({ submission: name, sender, cause: error.message, ...holdsOf(error, entries) });
    }
  }
  return verdict;
}
