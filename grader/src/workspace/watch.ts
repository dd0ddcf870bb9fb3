import { setImmediate as nextTurn } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { isUserError, printable, type Workspace } from "@class2048/common";
import type { Staged } from "../core/grade-group.ts";
import type { GroupResult } from "../core/record.ts";
import { formatOf, type OutputOptions, type WriteReport } from "../reports/output.ts";
import { gradeSelection, makeReport, packageFolder } from "./grade-work.ts";
import type { CommandSettings } from "./load-settings.ts";
import { readWork } from "./read-work.ts";
import type { Selection } from "./targets.ts";
import { watchFolders } from "./watch-folders.ts";

const CLEAR_SCREEN = "\x1b[H\x1b[2J\x1b[3J";

/** Grades again each group whose files have changed, until the user stops it. */
export async function gradeOnSave(
  workspace: Workspace,
  selections: Selection[],
  settings: CommandSettings,
  options: OutputOptions & { poll?: boolean },
  writeReport: WriteReport,
): Promise<void> {
  const folders = selections.map(({ group }) => packageFolder(workspace, group));
  const graded: string[] = [];
  const results: GroupResult[] = [];
  const searches = new Map<number, Staged["search"]>();
  const isScreen = formatOf(options) === "text" && options.out === undefined;
  const readAll = (): string[] => folders.map((folder) => JSON.stringify(readWork(folder)));

  const show = async (): Promise<void> => {
    if (isScreen && process.stdout.isTTY) process.stdout.write(CLEAR_SCREEN);
    await writeReport(makeReport(workspace.label, settings, results));
    if (isScreen)
      console.log(`Graded at ${new Date().toTimeString().slice(0, 8)}. Watching for saves; Ctrl+C stops.`);
  };

  /** The search for a mend comes after the verdict, and gives way to the next save. */
  const searchOn = async (): Promise<void> => {
    const wasSaved = async (): Promise<boolean> => {
      await nextTurn();
      return readAll().some((now, at) => now !== graded[at]);
    };
    for (const [at, search] of searches) {
      const found = await search(wasSaved);
      if (await wasSaved()) return;
      searches.delete(at);
      if (isDeepStrictEqual(found, results[at])) continue;
      results[at] = found;
      await show();
    }
  };

  const regrade = async (): Promise<void> => {
    const now = readAll();
    const changed = [...now.keys()].filter((at) => now[at] !== graded[at]);
    for (const at of changed) {
      graded[at] = now[at];
      const { result, search } = await gradeSelection(workspace, selections[at], settings);
      results[at] = result;
      // A program that reads the output gets one record for each save.
      if (isScreen || options.out !== undefined) searches.set(at, search);
    }
    if (changed.length > 0) await show();
    await searchOn();
  };

  await watchFolders(workspace.folder, folders, options.poll === true, () =>
    regrade().catch((error) => {
      if (!isUserError(error)) throw error;
      console.error(printable(error.message));
    }),
  );
}
