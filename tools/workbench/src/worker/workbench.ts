// All that the workbench asks of the core. No rule is here.
import type { IsStopped } from "@class2048/common/thread";
import { UserError } from "@class2048/common/user-error";
import { makeTurnTaker } from "@class2048/game";
import {
  type ExampleRun,
  type FindingCase,
  type GroupResult,
  gradeInStages,
  type HelpExample,
  runExample,
  type Settings,
  type Staged,
  type Work,
  walkThrough,
  whyNotAllowed,
} from "@class2048/grader/core";
import type { Run } from "@class2048/page-kit";
import { groupWithId, taskWithId } from "@class2048/rules";
import { compileProgram, type Host, type Sources } from "@class2048/sandbox/core";
import type { PageSettings } from "../page-data.ts";
import { makeLabPlayer } from "./lab-player.ts";
import { openFiles } from "./open-files.ts";
import { serve } from "./serve.ts";

export type WorkbenchJobs = {
  grade: (job: { groupId: string; work: Work }) => Promise<GroupResult>;
  /** Goes on from the last `grade`. */
  search: (job: undefined, isStopped: IsStopped) => Promise<GroupResult | undefined>;
  run: (job: { sources: Sources; given: FindingCase }) => Promise<Run>;
  example: (example: HelpExample) => Promise<ExampleRun>;
  open: typeof openFiles;
  turn: ReturnType<typeof makeTurnTaker>;
  labMove: ReturnType<typeof makeLabPlayer>;
};

function makeJobs(host: Host, data: PageSettings): WorkbenchJobs {
  const fixtures = data.fixtures.map((each) => ({ ...each, task: taskWithId(each.task) }));
  const settings: Settings = { ...data, fixtures, hiddenFixtures: [] };
  let staged: Staged | undefined;
  return {
    grade: async ({ groupId, work }) => {
      staged = await gradeInStages(host, groupWithId(groupId), work, settings);
      return staged.result;
    },
    search: async (_, isStopped) => staged?.search(isStopped),
    run: async ({ sources, given }) => {
      const task = taskWithId(given.task);
      const problem = whyNotAllowed(task, given.grid, given.args);
      if (problem) throw new UserError(`Cannot try that: ${problem}.`);
      const walk = await walkThrough(await compileProgram(sources, host), { ...given, task }, settings);
      return { walk, given: given.grid, sources };
    },
    example: (example) => runExample(example, host),
    open: openFiles,
    turn: makeTurnTaker(host),
    labMove: makeLabPlayer(host),
  };
}

serve(makeJobs);
