// What a report says of how its marks were made: the rules, and whether the code was the instructor's own.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { IS_INSTALLED, isInsideFolder, isSameFile, ROOT, readTextFile } from "@class2048/common";
import { GROUPS_AND_LAB, TASKS } from "@class2048/rules";
import { pointsFor } from "../core/grade/score/score.ts";
import { type Report, type Rules, sumOf } from "../core/record.ts";
import { boardKey, mergeOf, type Settings } from "../core/settings.ts";
import { starterOf } from "./read-work.ts";

const FINGERPRINT_LENGTH = 12;

/** Settings that mean the same give the same rules, however their files are written. */
export function rulesOf(settings: Settings): Rules {
  const meaning = JSON.stringify([
    TASKS.map((task) => [task.id, pointsFor(task, settings), settings.scoring[task.id]?.optional === true]),
    mergeOf(settings),
    settings.seed,
    [...new Set(settings.hiddenFixtures.map(boardKey))].sort(),
  ]);
  return {
    kit: JSON.parse(readTextFile(join(ROOT, "package.json"))).version,
    fingerprint: createHash("sha256").update(meaning).digest("hex").slice(0, FINGERPRINT_LENGTH),
    points: Object.fromEntries(
      GROUPS_AND_LAB.map(({ id, tasks }) => [id, sumOf(tasks.map((task) => pointsFor(task, settings)))]),
    ),
  };
}

/** Whether the files at `path` are the solutions in this checkout. A students' copy has no starters beside its code. */
export function holdsSolutions(path: string): boolean {
  if (IS_INSTALLED) return false;
  return GROUPS_AND_LAB.filter(starterOf).some((group) => {
    const own = join(ROOT, "packages", group.package);
    const ways = [path, join(path, group.package), join(path, "packages", group.package)];
    return ways.some((way) => isSameFile(way, own)) || isInsideFolder(path, join(own, "src"));
  });
}

export function makeReport(
  source: string,
  settings: Settings,
  { isSolutions, ...marks }: Pick<Report, "groups" | "problems" | "teams" | "isSolutions">,
): Report {
  const rules = rulesOf(settings);
  return { version: 1, seed: settings.seed, source, rules, ...(isSolutions && { isSolutions }), ...marks };
}
