// How a lesson was started, so that it can be opened again as it was.
import { join } from "node:path";
import type { SettingsOptions } from "@class2048/grader";
import type { Sources } from "@class2048/sandbox";
import { loadStored, POSITIVE, saveStored } from "./stored.ts";

export interface Setup {
  teams: number;
  options: SettingsOptions;
  /** Left out if it is inside the lesson's folder, which may be moved. */
  keepFolder?: string;
  /** By group id: what the --from folder held at --fresh, which is not this lesson's work. */
  baseline?: Record<string, Sources>;
  /** Started with --fresh, and not yet stopped with Ctrl+C. */
  isFreshAndLive?: boolean;
}

export function loadSetup(lessonFolder: string): Setup | undefined {
  return loadStored<Setup>(join(lessonFolder, "setup.json"), { teams: POSITIVE });
}

export function saveSetup(lessonFolder: string, setup: Setup): void {
  saveStored(join(lessonFolder, "setup.json"), setup);
}
