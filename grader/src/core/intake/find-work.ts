// Which files of a submission are whose work. `batch`, `--from`, the projector's drop and the workbench all ask here.
import { isUserError, UserError } from "@class2048/common/user-error";
import { list } from "@class2048/common/words";
import { GROUPS_AND_LAB, type Group } from "@class2048/rules";
import { bareCode } from "./bare-code.ts";
import { type Candidate, findCandidates, groupsInPath, REASONS, studentsFiles } from "./candidates.ts";
import { closedArchiveIn, type Entry, isCode, nameOf, readText } from "./entries.ts";
import { NOT_CODE, refuseSavedPage } from "./not-code.ts";
import { type Work, workAround } from "./work.ts";

export interface Found extends Pick<Candidate, "main" | "reason"> {
  group: Group;
  /** The main file is the starter, untouched. */
  isStarter: boolean;
  work: Work;
}

interface FindOptions {
  /** Other groups' work is left out. */
  wanted?: Group[];
  /** The text of the main file as it was handed out, where that is known. */
  starterOf?: (group: Group) => string | undefined;
  /** `recognise`, for a caller that parses on another thread. */
  groupsIn?: (source: string) => Promise<Group[]>;
}

interface FoundWork {
  /** At least one, and at most one for each group. They are starters only if there is nothing else. */
  chosen: Found[];
  /** Files that also have a group's functions, for a weaker reason: backups, or work saved in the wrong place. */
  others: Found[];
}

async function whyNoWork(entries: Entry[]): Promise<string> {
  const code = entries.filter(({ path }) => isCode(path));
  for (const entry of code) {
    const [firstLine] = (await readText(entry)).split("\n", 1);
    const [what, , advice] = NOT_CODE.find(([, pattern]) => pattern.test(firstLine)) ?? [];
    if (what) throw new UserError(`${nameOf(entry.path)} is ${what}, not code. ${advice}`);
  }
  const closed = closedArchiveIn(entries);
  if (closed) return closed;
  if (code.length > 0)
    return "No file in it exports a function of the exercise. Check the names against README.md, and keep a helper with its index.ts.";
  const rich = entries.find(({ path }) => /\.(rtf|docx?)$/i.test(path));
  return rich
    ? `There is no .ts file in it, and ${nameOf(rich.path)} is rich text, not code. Hand in src/index.ts as plain text.`
    : "There is no .ts file in it. Hand in src/index.ts, its package's folder, or a .zip of it.";
}

const packagesOf = (groups: Group[]): string[] => [...new Set(groups)].map((group) => group.package);

/** For a file with several groups' functions, its folder or the assignment has to pick one. */
function soleGroup({ main, groups }: Candidate, wanted: Group[]): Group {
  const sole = [groups, groupsInPath(main.path), wanted]
    .map((some) => groups.filter((group) => some.includes(group)))
    .find((some) => some.length === 1);
  if (sole) return sole[0];
  throw new UserError(
    `It is ambiguous: ${main.path} has the functions of ${list(packagesOf(groups))}. Export only one task's.`,
  );
}

/** Exact copies count once, but we never pick between two versions. */
function onePerGroup(found: Found[]): Found[] {
  const firsts = new Map<Group, Found>();
  for (const item of found) {
    const first = firsts.get(item.group) ?? item;
    const { files } = item.work.sources;
    if (Object.entries(first.work.sources.files).some(([path, text]) => (files[path] ?? text) !== text)) {
      throw new UserError(
        `It is ambiguous: ${first.main.path} and ${item.main.path} are different versions of ${item.group.package}. Keep one.`,
      );
    }
    firsts.set(item.group, first);
  }
  return GROUPS_AND_LAB.flatMap((group) => firsts.get(group) ?? []);
}

/** Throws a `UserError` if there is no wanted work, or if it cannot tell which is meant. */
export async function findWork(all: Entry[], options: FindOptions = {}): Promise<FoundWork> {
  const { wanted = GROUPS_AND_LAB, starterOf, groupsIn } = options;
  const entries = studentsFiles(all);
  const candidates = await findCandidates(entries, groupsIn);
  const best = REASONS.find((reason) => candidates.some((each) => each.reason === reason));
  const strongest = candidates.filter(({ reason }) => reason === best);
  await refuseSavedPage(best ? strongest.map(({ main }) => main) : entries);
  if (!best) throw new UserError(await whyNoWork(entries));

  const isStarter = ({ text }: Candidate, group: Group): boolean => {
    const starter = starterOf?.(group);
    return starter !== undefined && bareCode(text) === bareCode(starter);
  };
  const read = async (some: Candidate[], groupsOf: (each: Candidate) => Group[]): Promise<Found[]> => {
    const found: Found[] = [];
    for (const each of some) {
      const { main, reason } = each;
      for (const group of groupsOf(each).filter((group) => wanted.includes(group))) {
        const work = await workAround(main, entries);
        found.push({ group, main, reason, isStarter: isStarter(each, group), work });
      }
    }
    return found;
  };
  const sole = (each: Candidate): Group[] => [soleGroup(each, wanted)];

  const weaker = candidates.filter(
    (each) => each.reason !== best && !each.groups.some((group) => isStarter(each, group)),
  );
  const usual = await read(strongest, sole);
  const touched = usual.filter((each) => !each.isStarter);
  // With no work in its usual place, any file may be the work, so one that cannot be read is an error.
  if (best === "its exports" || touched.length === 0)
    for (const entry of entries) if (isCode(entry.path)) await readText(entry);
  // Where the usual places hold only starters, the work may have been saved elsewhere, as "index copy.ts".
  const misplaced = touched.length === 0 && usual.length > 0 ? await read(weaker, sole) : [];
  if (misplaced.length > 0) return { chosen: onePerGroup(misplaced), others: [] };
  const versions = weaker.filter(({ main }) => !/(^|\/)(starter|test)\/[^/]+$/.test(main.path));
  const others = await read(versions, ({ groups }) => groups);
  if (usual.length > 0) return { chosen: onePerGroup(touched.length > 0 ? touched : usual), others };
  if (others.length > 0) return { chosen: onePerGroup(others), others: [] };
  const has = packagesOf(strongest.flatMap(({ groups }) => groups));
  throw new UserError(`It holds ${list(has)}, but this assignment is ${list(packagesOf(wanted), "or")}.`);
}

/** For a caller that takes one group's work: that of `preferred` if it was begun, or else the only one. */
export async function findOneWork(
  entries: Entry[],
  preferred?: Group,
  options: FindOptions = {},
): Promise<Found> {
  if (preferred) {
    const own = await findWork(entries, { ...options, wanted: [preferred] }).catch((error) =>
      // The search below gives the same refusal, unless the work is another group's.
      isUserError(error) ? undefined : Promise.reject(error),
    );
    if (own && !own.chosen[0].isStarter) return own.chosen[0];
  }
  const { chosen } = await findWork(entries, options);
  const one = chosen.length === 1 ? chosen[0] : chosen.find(({ group }) => group === preferred);
  if (one) return one;
  const has = packagesOf(chosen.map(({ group }) => group));
  throw new UserError(`It holds work for several tasks: ${list(has)}. Choose one task, or its card, first.`);
}
