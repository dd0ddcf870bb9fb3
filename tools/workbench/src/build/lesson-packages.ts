// Whose code a lesson's folder holds, for the take-home game. docs/lesson.md has the folder's layout.
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { followLinks, isFolder, parseJson, readTextFile } from "@class2048/common";
import { GROUPS, type Group } from "@class2048/rules";
import * as v from "valibot";

const COPIES = ["best", "latest", "in-use"];
const MAX_RESULTS_BYTES = 100_000_000;
const RESULTS = v.object({
  source: v.literal("the lesson"),
  groups: v.array(
    v.object({ id: v.string(), score: v.number(), submission: v.pipe(v.string(), v.regex(/^Team \d+$/)) }),
  ),
});

interface LessonPackage {
  group: Group;
  folder: string;
  /** Such as "Team 3". Without it, nobody handed the task in. */
  team?: string;
}

/** `path` is a lesson's folder, where each task's best team is taken, or one copy in it. Otherwise this gives nothing. */
export function lessonPackages(path: string): LessonPackage[] | undefined {
  const real = followLinks(path);
  const copy = COPIES.find((name) => name === basename(real) && isFolder(join(real, "packages")));
  const holder = copy ? dirname(real) : real;
  const lesson = /^team-\d+$/.test(basename(holder)) && copy ? dirname(holder) : holder;
  const file = join(lesson, "results.json");
  const results = existsSync(file) ? parseJson(RESULTS, readTextFile(file, MAX_RESULTS_BYTES)) : undefined;
  if (!results || !isFolder(join(lesson, "best"))) return undefined;

  return GROUPS.map((group) => {
    const packageIn = (top: string): string => join(top, copy ?? "best", "packages", group.package);
    const teams = results.groups
      .filter(({ id }) => id === group.id)
      .sort((a, b) => b.score - a.score)
      .map(({ submission: team }) => {
        // A task's first team has no folder of its own.
        const own = packageIn(join(lesson, team.replace("Team ", "team-")));
        return { group, team, folder: isFolder(own) ? own : packageIn(lesson) };
      });
    const chosen = copy ? teams.find(({ folder }) => folder === packageIn(holder)) : teams[0];
    return chosen ?? { group, folder: packageIn(holder) };
  });
}
