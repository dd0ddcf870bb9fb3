// The one submission that `--from` names: a path, or PATH#NAME for a submission that has no path of its own.
import { list, UserError } from "@class2048/common";
import { findCandidates } from "../../core/intake/candidates.ts";
import type { Entry } from "../../core/intake/entries.ts";
import { type Attempt, attemptsOf, listAttempt } from "./attempts.ts";
import { topOf, unwrap } from "./class-archive.ts";
import { ownersIn } from "./course-sites.ts";
import { listSubmissions } from "./list-submissions.ts";
import { isInsideWork } from "./unpacked-copy.ts";
import type { Submission } from "./uploads.ts";

/** No other NAME has a slash, so a branch is never taken for a folder of the same name. */
export const BRANCH = "branch/";
const NAMES_SHOWN = 3;

/** The NAME that finds this attempt again. It is empty if the whole path was read as one submission. */
export function nameAfterHash({ name, sender, isWhole }: Attempt): string {
  return sender.site === "git" ? BRANCH + name : isWhole ? "" : name;
}

function several(names: string[]): UserError {
  const shown = names.length > NAMES_SHOWN ? [...names.slice(0, NAMES_SHOWN), "others"] : names;
  return new UserError(
    `It holds several submissions: ${list(shown)}. Add #NAME to the path to pick one, or grade them all with batch.`,
  );
}

async function listNewest(submission: Submission): Promise<Entry[]> {
  const attempts = await attemptsOf(submission);
  return listAttempt(attempts[attempts.length - 1]);
}

async function listWhole(path: string): Promise<Entry[]> {
  return listNewest((await listSubmissions(path, { single: true }))[0]);
}

async function listNamed(path: string, typed: string): Promise<Entry[]> {
  const branches = typed.startsWith(BRANCH);
  const name = branches ? typed.slice(BRANCH.length) : typed;
  const hasName = ({ name: own, sender }: Submission | Attempt): boolean =>
    own === name || sender.files?.includes(name) === true;
  const submission = (await listSubmissions(path, { branches })).find(hasName);
  const attempt = submission && (await attemptsOf(submission)).find(hasName);
  if (attempt) return listAttempt(attempt);
  throw new UserError(
    `It has no ${branches ? "branch" : "submission"} called "${name}". After the #, give a name that batch shows, or ${BRANCH}NAME.`,
  );
}

export async function listOneSubmission(path: string, name: string | undefined): Promise<Entry[]> {
  if (name !== undefined) return name === "" ? listWhole(path) : listNamed(path, name);
  const all = await listSubmissions(path, {});
  if (all.length === 1) return all[0].sender.site ? listNewest(all[0]) : listWhole(path);
  const names = all.map((each) => each.name);
  if (ownersIn(names) > 1) throw several(names);

  // To batch, a folder of index.ts and its helper is two submissions. Here it is two only if both hold work.
  const entries = await listWhole(path);
  const inside = unwrap(entries);
  if (inside.map(topOf).some(isInsideWork)) return entries;
  const holders = new Set((await findCandidates(inside)).map(({ main }) => topOf(main)));
  if (holders.size > 1) throw several([...holders]);
  return entries;
}
