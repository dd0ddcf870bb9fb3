// What the build puts into a page, for its script to read.
import type { Config, FindingCase, HelpExample, HelpStep } from "@class2048/grader/core";
import type { Sources } from "@class2048/sandbox/core";

/** A package's code, own boards and notes, by path from its folder. */
export type Files = Record<string, string>;

/** The instructor's settings as plain data. There are no hidden boards in a page. */
export interface PageSettings extends Config {
  seed: number;
  fixtures: (FindingCase & { name?: string })[];
}

export interface PageHelp extends Omit<HelpStep, "markdown"> {
  html: string;
  /** It is drawn between `html` and `htmlAfter`. */
  example?: HelpExample;
  htmlAfter?: string;
  outline?: string;
}

export interface Assignment {
  groupId: string;
  /** Its README, as HTML. */
  text: string;
  help: PageHelp[];
  starter: Files;
}

export interface WorkbenchData {
  settings: PageSettings;
  assignments: Assignment[];
}

export interface Credit {
  groupId: string;
  sources: Sources;
  /** In a lesson, such as "Team 3". */
  teamName?: string;
  /** From the group's notes, if the instructor asked for that. */
  people?: string;
}

export function creditLine({ teamName, people }: Pick<Credit, "teamName" | "people">): string {
  return [teamName, people].filter(Boolean).join(": ");
}

export interface TakeHomeData {
  /** Keeps the saved games of two classes apart. */
  id: string;
  merge: Config["merge"];
  credits: Credit[];
}
