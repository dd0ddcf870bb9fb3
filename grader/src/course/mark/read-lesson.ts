// A lesson is not graded again, so that its grades agree with its projector.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseJson, readTextFile } from "@class2048/common";
import { unlessThrown } from "@class2048/common/user-error";
import { GROUPS } from "@class2048/rules";
import { NODE_HOST } from "@class2048/sandbox";
import * as v from "valibot";
import { hiddenFailures } from "../../core/hidden-boards.ts";
import type { Settings } from "../../core/settings.ts";
import { loadSettings } from "../../workspace/load-settings.ts";
import { readSources } from "../../workspace/read-work.ts";
import type { Detailed } from "../batch/detail.ts";
import type { DetailedReport } from "../batch/grade-batch.ts";
import { readReport } from "../gradebook/read-results.ts";

const SETUP = v.object({
  id: v.optional(v.string()),
  options: v.object({
    seed: v.optional(v.number()),
    fixtures: v.optional(v.string()),
    config: v.optional(v.string()),
  }),
});

/** The results file that `path` is, or that the lesson at `path` has. The classroom's data folder will do too. */
export function findResultsFile(path: string): string | undefined {
  const files = [join(path, "results.json"), join(path, "lesson", "results.json")];
  return /\.json$/i.test(path) ? path : files.find((file) => existsSync(file) && isLesson(file));
}

function isLesson(file: string): boolean {
  return parseJson(v.object({ source: v.literal("the lesson") }), readTextFile(file, Infinity)) !== undefined;
}

/** Nothing, if the lesson's hidden boards or config have moved. */
function lessonSettings(folder: string): Settings | undefined {
  return unlessThrown(() => {
    const setup = parseJson(SETUP, readTextFile(join(folder, "setup.json")));
    return setup && loadSettings(setup.options);
  });
}

/** Tells one section's lesson from the next, which is saved in the same place. */
export function lessonName(file: string): string {
  const setup = unlessThrown(() => parseJson(SETUP, readTextFile(join(dirname(file), "setup.json"))));
  return `the lesson${setup?.id ? ` ${setup.id.slice(0, 8)}` : ""}`;
}

/** Adds each team's code, from the lesson's copies of the best versions. */
export async function readLesson(file: string): Promise<DetailedReport> {
  const report = readReport(file);
  const folder = dirname(file);
  const settings = lessonSettings(folder);
  const groups: Detailed[] = [];
  for (const result of report.groups) {
    const team = Number(result.submission?.match(/^Team (\d+)$/)?.[1]);
    const group = GROUPS.find(({ id }) => id === result.id);
    if (!team || !group) {
      groups.push(result);
      continue;
    }
    const sources = readSources(
      join(folder, team > GROUPS.length ? `team-${team}` : "", "best", "packages", group.package),
    );
    const hidden = settings ? await hiddenFailures(NODE_HOST, group, sources, result, settings) : [];
    groups.push({ ...result, detail: { files: sources.files, hidden } });
  }
  return { ...report, groups };
}
