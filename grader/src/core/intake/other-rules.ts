// Whether a submission was handed out under other settings than it is graded by, as far as its own files show.
import { unlessThrown } from "@class2048/common/user-error";
import { type Merge, RULES } from "@class2048/rules";
import { ENTRY } from "@class2048/sandbox/core";
import { pointsFor } from "../grade/score/score.ts";
import type { GroupResult } from "../record.ts";
import { type Config, mergeOf } from "../settings.ts";
import { CONFIG_FILE, readConfig } from "./config-file.ts";
import { type Entry, folderOf, nameOf, readText } from "./entries.ts";
import type { Found } from "./find-work.ts";

/** How the comment of a combine's starter states each merge. */
export const MERGE_COMMENTS: Record<Merge, string> = {
  "three-cases": "Each run stays in its own cells",
  any: "Gaps may be left anywhere",
};

/** A folder with these is the top of a whole copy, so it would have the config file if there were one. */
const WHOLE_COPY = ["package.json", "pnpm-workspace.yaml", "bin/class2048.js"];

function mergeStatedIn(source: string = ""): Merge | undefined {
  const stated = Object.entries(MERGE_COMMENTS).filter(([, words]) => source.includes(words));
  return stated.length === 1 ? (stated[0][0] as Merge) : undefined;
}

async function handedOutWith({ main, work }: Found, entries: Entry[]): Promise<Partial<Config>> {
  const [file] = entries
    .filter(({ path }) => nameOf(path) === CONFIG_FILE && main.path.startsWith(folderOf(path)))
    .sort((a, b) => b.path.length - a.path.length);
  // A file that cannot be read is no evidence, and must stop no grading.
  const text = file && (await readText(file).catch(() => undefined));
  const config = text === undefined ? undefined : unlessThrown(() => readConfig(text));
  if (config) return { scoring: config.scoring, merge: mergeOf(config) };
  const merge = mergeStatedIn(work.sources.files[ENTRY]);
  const top = /^(.*\/)?packages\//.exec(main.path);
  const isWhole =
    top && WHOLE_COPY.every((name) => entries.some(({ path }) => path === (top[1] ?? "") + name));
  // A starter that states `any` came with a config file, which has since been lost.
  return isWhole && !file && merge !== "any" ? { scoring: {}, merge: "three-cases" } : { merge };
}

/** Only the differences that bear on this work's group. */
export async function otherRulesOf(
  found: Found,
  entries: Entry[],
  settings: Config,
): Promise<GroupResult["otherRules"]> {
  const { merge, scoring } = await handedOutWith(found, entries);
  const { tasks } = found.group;
  const other: GroupResult["otherRules"] = [];
  if (merge && merge !== mergeOf(settings) && tasks.some(({ id }) => RULES[id].family === "combine"))
    other.push("merge");
  if (scoring && tasks.some((task) => pointsFor(task, { scoring }) !== pointsFor(task, settings)))
    other.push("points");
  return other.length > 0 ? other : undefined;
}
