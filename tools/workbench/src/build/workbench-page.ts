import {
  codeIn,
  exampleIn,
  type HelpStep,
  NOTES_FILE,
  OWN_BOARDS_FILE,
  readHelp,
  type Settings,
  withoutHelp,
} from "@class2048/grader/core";
import { groupFiles } from "@class2048/handout";
import type { Group, Merge } from "@class2048/rules";
import { ENTRY } from "@class2048/sandbox";
import { marked } from "marked";
import type { Assignment, PageHelp, WorkbenchData } from "../page-data.ts";
import { preparePage } from "./page-file.ts";

/** The page has the title already, and no terminal. */
const LEFT_OUT = /^# .*|<!-- terminal -->[\s\S]*?<!-- \/terminal -->/g;

function toHtml(markdown: string): string {
  // A wide example scrolls, and the keyboard must be able to do that.
  return marked(markdown, { async: false })
    .replaceAll("<pre>", '<pre tabindex="0">')
    .replace(/<code\b/g, '<code translate="no"');
}

function pageHelpOf({ markdown, ...help }: HelpStep): PageHelp {
  const { example, before = markdown, after = "" } = (help.step === 1 && exampleIn(markdown)) || {};
  const outline = help.step === 3 ? codeIn(markdown) : undefined;
  return { ...help, html: toHtml(before), example, htmlAfter: toHtml(after), outline };
}

function assignmentOf(group: Group, merge: Merge | undefined): Assignment {
  const files = groupFiles(group, merge);
  const read = (path: string): string => String(files[`packages/${group.package}/${path}`] ?? "");
  const readme = read("README.md");
  return {
    groupId: group.id,
    text: toHtml(withoutHelp(readme, group).replace(LEFT_OUT, "")),
    help: readHelp(readme, group).map(pageHelpOf),
    starter: Object.fromEntries([ENTRY, OWN_BOARDS_FILE, NOTES_FILE].map((path) => [path, read(path)])),
  };
}

/** `script` is the page's entry, for a host that adds to the workbench. */
export async function workbenchPage(
  script: URL = new URL("../page/main.tsx", import.meta.url),
): Promise<(groups: Group[], settings: Settings) => string> {
  const pageWith = await preparePage({
    title: "2048 workbench",
    script,
    worker: new URL("../worker/workbench.ts", import.meta.url),
    styles: new URL("../page/styles/", import.meta.url),
  });
  return (groups, { seed, scoring, merge, fixtures }) =>
    pageWith({
      settings: {
        seed,
        scoring,
        merge,
        fixtures: fixtures.map(({ task, answer: _, ...rest }) => ({ ...rest, task: task.id })),
      },
      assignments: groups.map((group) => assignmentOf(group, merge)),
    } satisfies WorkbenchData);
}
