import { createHash } from "node:crypto";
import { list, oneLine, UserError } from "@class2048/common";
import {
  configOption,
  findWorkspace,
  holdsSolutions,
  loadSettings,
  NO_WORK,
  pathsOf,
  readWork,
  readWorkspace,
  settingsInputs,
} from "@class2048/grader";
import { markGroup, type Settings } from "@class2048/grader/core";
import { GROUPS, type Group } from "@class2048/rules";
import { NODE_HOST, type Sources } from "@class2048/sandbox";
import type { Command } from "commander";
import { lessonPackages } from "../build/lesson-packages.ts";
import { openPage, preparePage, TAKE_HOME_PAGE } from "../build/page-file.ts";
import { type Credit, creditLine, type TakeHomeData } from "../page-data.ts";

const LONGEST_CREDIT = 200;

interface Options {
  from: string;
  config?: string;
  names?: boolean;
  open?: boolean;
}

export function define(command: Command): void {
  command
    .argument("<file>", "the page to write, such as our-2048.html")
    .requiredOption(
      "--from <path>",
      "the class's code: a lesson's folder, a students' copy, or one submission",
    )
    .addOption(configOption())
    .option("--names", 'also publish the "Who we are" section of the notes')
    .option("--open", "open it in a browser")
    .action(takeHome);
}

/** The only section of the notes that --names makes public. */
function peopleIn(notes: string = ""): string | undefined {
  const [, section = ""] = notes.replace(/<!--.*?(-->|$)/gs, "").split(/^#+ *Who we are\b.*$/im);
  const lines = section.split(/^#/m)[0].split("\n");
  const people = lines
    .map((line) => line.replace(/^\s*[-*+] /, "").trim())
    .filter(Boolean)
    .join(", ");
  return people.length > LONGEST_CREDIT ? `${people.slice(0, LONGEST_CREDIT - 1)}…` : people || undefined;
}

/** By the compiler that the page has. */
async function describeWork(group: Group, sources: Sources, settings: Settings): Promise<string> {
  const functions = await markGroup({ loadEngine: NODE_HOST.loadEngine }, group, sources, settings);
  const names = functions.filter(({ status }) => status !== "pass").map(({ name }) => name);
  return names.length === 0 ? "plays every step" : `a stand-in helps ${list(names)}`;
}

async function takeHome(file: string, { from, config, names, open }: Options): Promise<void> {
  const workspace = findWorkspace(from);
  const settings = loadSettings({ config });
  const lesson = lessonPackages(workspace.path);
  const code = lesson?.map(({ folder }) => folder) ?? pathsOf(workspace, GROUPS);
  const write = openPage(file, TAKE_HOME_PAGE, [...code, ...settingsInputs({ config })]);
  const works = lesson
    ? new Map(lesson.map(({ group, folder }) => [group, readWork(folder)]))
    : await readWorkspace(workspace, GROUPS);
  const credits = GROUPS.map((group): Credit => {
    const { sources, notes } = works.get(group) ?? NO_WORK;
    if (sources.unreadable) throw new UserError(`${group.package}: ${sources.unreadable}`);
    const teamName = lesson?.find((each) => each.group === group)?.team;
    const people = names ? peopleIn(notes) : undefined;
    return { groupId: group.id, sources: { files: sources.files }, teamName, people };
  });
  const id = createHash("sha256").update(JSON.stringify(credits)).digest("hex").slice(0, 12);
  const pageWith = await preparePage({
    title: "Our 2048",
    script: new URL("../take-home/main.tsx", import.meta.url),
    worker: new URL("../worker/take-home.ts", import.meta.url),
    styles: new URL("../take-home/", import.meta.url),
  });
  write(pageWith({ id, merge: settings.merge, credits } satisfies TakeHomeData), open);
  for (const [at, { groupId, sources, ...who }] of credits.entries()) {
    const credit = creditLine(who);
    const work = await describeWork(GROUPS[at], sources, settings);
    console.log(oneLine(`  Group ${groupId}: ${work}${credit ? `. Credit: ${credit}` : ""}`));
  }
  const whose = holdsSolutions(workspace.path) ? "your solutions" : "the class's answers";
  console.error(
    `Warning: anyone who has the file can read ${whose} in it${names ? ", and their names" : ""}. Keep it from classes that have yet to do the exercise.`,
  );
}
