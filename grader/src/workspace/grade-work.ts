// The core's grading, on Node and from the disk.
import type { Group, Task } from "@class2048/rules";
import { NODE_HOST } from "@class2048/sandbox";
import { gradeInStages, type Staged } from "../core/grade-group.ts";
import type { Work } from "../core/intake/work.ts";
import type { CommandSettings } from "./load-settings.ts";
import { withCommands } from "./try-command.ts";

export async function gradeWork(
  group: Group,
  work: Work,
  settings: CommandSettings,
  tasks?: Task[],
): Promise<Staged> {
  const { result, search } = await gradeInStages(NODE_HOST, group, work, settings, tasks);
  return {
    result: withCommands(result, settings),
    search: async (pause) => withCommands(await search(pause), settings),
  };
}
