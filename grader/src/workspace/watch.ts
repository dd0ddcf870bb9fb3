import { setImmediate as nextTurn } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { isUserError, printable } from "@class2048/common";
import type { Staged } from "../core/grade-group.ts";
import { type Tries, withTry } from "../core/help/offer-help.ts";
import type { Work } from "../core/intake/work.ts";
import type { GroupResult } from "../core/record.ts";
import { isForScreen, type OutputOptions, type WriteReport } from "../reports/output.ts";
import { gradeWork } from "./grade-work.ts";
import type { CommandSettings } from "./load-settings.ts";
import type { Selection } from "./targets.ts";
import { withHelpOffers } from "./task-help.ts";
import { watchWorkspace } from "./watch-folders.ts";
import { NO_WORK, readWorkspace, reportOn, type Workspace } from "./workspace.ts";

const CLEAR_SCREEN = "\x1b[H\x1b[2J\x1b[3J";

/** Grades again each group whose files have changed, until the user stops it. */
export async function gradeOnSave(
  workspace: Workspace,
  selections: Selection[],
  settings: CommandSettings,
  options: OutputOptions & { poll?: boolean },
  writeReport: WriteReport,
): Promise<void> {
  const groups = selections.map(({ group }) => group);
  const graded: Work[] = [];
  const results: GroupResult[] = [];
  const tries: Tries[] = [];
  const searches = new Map<number, Staged["search"]>();
  const isScreen = isForScreen(options);
  // A submission that a save has made unreadable is reported like any other broken save.
  const readAll = (): Promise<Work[]> =>
    readWorkspace(workspace, groups).then(
      (works) => groups.map((group) => works.get(group) ?? NO_WORK),
      (error) => {
        if (!isUserError(error)) throw error;
        return groups.map(() => ({ sources: { files: {}, unreadable: error.message } }));
      },
    );

  const show = async (): Promise<void> => {
    if (isScreen && process.stdout.isTTY) process.stdout.write(CLEAR_SCREEN);
    const shown = isScreen ? results.map((each, at) => withHelpOffers(each, tries[at])) : results;
    await writeReport(reportOn(workspace, settings, shown));
    if (isScreen)
      console.log(`Graded at ${new Date().toTimeString().slice(0, 8)}. Watching for saves; Ctrl+C stops.`);
  };

  /** The search for a mend comes after the verdict, and gives way to the next save. */
  const searchOn = async (): Promise<void> => {
    const wasSaved = async (): Promise<boolean> => {
      await nextTurn();
      return !isDeepStrictEqual(await readAll(), graded);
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
    const now = await readAll();
    const changed = [...now.keys()].filter((at) => !isDeepStrictEqual(now[at], graded[at]));
    for (const at of changed) {
      const isNewCode = !isDeepStrictEqual(now[at].sources.files, graded[at]?.sources.files);
      graded[at] = now[at];
      const { result, search } = await gradeWork(groups[at], now[at], settings, selections[at].tasks);
      results[at] = result;
      if (isNewCode) tries[at] = withTry(tries[at] ?? {}, result.functions);
      // A program that reads the output gets one record for each save.
      if (isScreen || options.out !== undefined) searches.set(at, search);
    }
    if (changed.length > 0) await show();
    await searchOn();
  };

  await watchWorkspace(workspace, groups, options.poll === true, () =>
    regrade().catch((error) => {
      if (!isUserError(error)) throw error;
      console.error(printable(error.message));
    }),
  );
}
