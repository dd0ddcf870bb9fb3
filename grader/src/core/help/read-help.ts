// The steps of help in a task's README. An instructor may have reworded anything, so nothing here is an error.
import type { Group, Merge, Task } from "@class2048/rules";

export const HELP_STEPS: number[] = [1, 2, 3];

export interface HelpStep {
  /** The functions that it is for. */
  names: string[];
  step: number;
  title: string;
  markdown: string;
}

const COMMENT = /<!--[\s\S]*?-->/g;
/** One that lacks its end tag ends at the next. */
const DETAILS =
  /<details\b[^>]*>\s*<summary\b[^>]*>([\s\S]*?)<\/summary>([\s\S]*?)(?:<\/details>|(?=<details\b)|$)/gi;
const SUMMARY = /^(.*?)\bstep\s*([1-3])\b[\s:.,)–—-]*(.*)$/is;
const BY_MERGE =
  /<!--\s*merge: three-cases\s*-->((?:(?!<!--\s*merge:)[\s\S])*)<!--\s*merge: any\b([\s\S]*?)-->/g;

/** Where a README has a passage for each merge, keeps the one that applies. */
export function forMerge(readme: string, merge: Merge | undefined): string {
  return readme.replace(BY_MERGE, (_, usual: string, any: string) => (merge === "any" ? any : usual).trim());
}

/** A summary reads "moveRight, step 2: the plan". One that starts at "step" is for all of the group's functions. */
function stepOf(group: Group, summary: string, markdown: string): HelpStep | undefined {
  const [, before = "", step, title] = SUMMARY.exec(summary.replace(/<[^>]*>|[`*]/g, "").trim()) ?? [];
  const words = before.toLowerCase().split(/\W+/);
  const names = group.tasks
    .map(({ name }) => name)
    .filter((name) => !before || words.includes(name.toLowerCase()));
  if (!step || names.length === 0) return undefined;
  return { names, step: Number(step), title, markdown: markdown.trim() };
}

export function readHelp(readme: string, group: Group): HelpStep[] {
  return [...readme.replace(COMMENT, "").matchAll(DETAILS)]
    .flatMap(([, summary, markdown]) => stepOf(group, summary, markdown) ?? [])
    .filter(({ markdown }) => markdown !== "");
}

export function withoutHelp(readme: string, group: Group): string {
  return readme.replace(DETAILS, (whole, summary: string) => (stepOf(group, summary, "") ? "" : whole));
}

/** A function's steps, in order. */
export function helpFor<Step extends Pick<HelpStep, "names" | "step">>(help: Step[], { name }: Task): Step[] {
  return HELP_STEPS.flatMap(
    (step) => help.find((each) => each.step === step && each.names.includes(name)) ?? [],
  );
}
