// Whose code a command runs: this checkout's, or what `--from` names.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { IS_INSTALLED, isFolder, isUserError, ROOT, UserError, userPath } from "@class2048/common";
import type { Group } from "@class2048/rules";
import type { Entry } from "../core/intake/entries.ts";
import { findWork } from "../core/intake/find-work.ts";
import type { Work } from "../core/intake/work.ts";
import type { GroupResult, Report } from "../core/record.ts";
import type { Settings } from "../core/settings.ts";
import { readWork, starterOf } from "./read-work.ts";
import { holdsSolutions, makeReport } from "./rules.ts";
import { BRANCH, listOneSubmission } from "./submissions/one-submission.ts";

export interface Workspace {
  /** The folder or file on disk. */
  path: string;
  /** How to name it to the user. */
  label: string;
  /** A copy of the repository is read package by package. In anything else the work has to be found. */
  isCopy: boolean;
  /** The NAME of `--from PATH#NAME`: one of the submissions that `path` holds. */
  submission?: string;
}

/** For a group that a submission has no work of. */
export const NO_WORK: Work = { sources: { files: {} } };

export function findWorkspace(from: string | undefined): Workspace {
  if (from === undefined && !IS_INSTALLED) return { path: ROOT, label: "this checkout", isCopy: true };
  const path = userPath(from ?? ".");
  const isCopy = isFolder(join(path, "packages"));
  if (from === undefined) {
    if (isCopy) return { path, label: "this folder", isCopy };
    throw new UserError(
      `"${path}" has no "packages" folder in it. Give --from a students' copy or a submission.`,
    );
  }
  if (existsSync(path)) return { path, label: from, isCopy };
  // Both halves may have a # of their own, so the longest path that exists is taken.
  for (const { index } of [...from.matchAll(/#/g)].reverse()) {
    const holder = userPath(from.slice(0, index));
    if (index > 0 && existsSync(holder))
      return { path: holder, label: from, isCopy: false, submission: from.slice(index + 1) };
  }
  throw new UserError(`There is no folder or file "${path}". Check the path after --from.`);
}

export function packageFolder({ path }: Workspace, group: Group): string {
  return join(path, "packages", group.package);
}

/** The files and folders that these groups' work is read from. */
export function pathsOf(workspace: Workspace, groups: Group[]): string[] {
  return workspace.isCopy ? groups.map((group) => packageFolder(workspace, group)) : [workspace.path];
}

/** The report of a `grade` run. */
export function reportOn(workspace: Workspace, settings: Settings, groups: GroupResult[]): Report {
  const isSolutions = !workspace.submission?.startsWith(BRANCH) && holdsSolutions(workspace.path);
  return makeReport(workspace.label, settings, { groups, isSolutions });
}

/** The work of each wanted group that has some. */
export async function workIn(entries: Entry[], wanted: Group[]): Promise<Map<Group, Work>> {
  const { chosen, others } = await findWork(entries, { wanted, starterOf });
  // The first one for a group is the one that stays in the map.
  return new Map([...chosen, ...others].reverse().map(({ group, work }) => [group, work]));
}

/** A copy gives every wanted group. A submission gives those that it has, and is refused if it has none. */
export async function readWorkspace(workspace: Workspace, wanted: Group[]): Promise<Map<Group, Work>> {
  if (workspace.isCopy)
    return new Map(wanted.map((group) => [group, readWork(packageFolder(workspace, group))]));
  try {
    return await workIn(await listOneSubmission(workspace.path, workspace.submission), wanted);
  } catch (error) {
    throw isUserError(error) ? new UserError(`Cannot use "${workspace.label}". ${error.message}`) : error;
  }
}

/** One group's work. */
export async function readGroup(workspace: Workspace, group: Group): Promise<Work> {
  return (await readWorkspace(workspace, [group])).get(group) ?? NO_WORK;
}
