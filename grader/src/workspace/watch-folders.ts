import { dirname, sep } from "node:path";
import type { Group } from "@class2048/rules";
import { watch } from "chokidar";
import { pathsOf, type Workspace } from "./workspace.ts";

/** One save can be several events: a truncate and a write, or a delete and a rename. */
const SETTLE_MS = 10;
/** chokidar drops a second change to a file within 50 ms, so everything is looked at once more after that. */
const SECOND_LOOK_MS = 70;
const POLL_MS = 100;
/** Events stop for good if the top folder itself is replaced, so there is always a slow poll too. */
const SLOW_POLL_MS = 1000;

/** Calls `onChange` once at the start, and then whenever the groups' work may have changed, never twice at once. */
export async function watchWorkspace(
  workspace: Workspace,
  groups: Group[],
  poll: boolean,
  onChange: () => Promise<void>,
): Promise<void> {
  const folders = pathsOf(workspace, groups);
  // Watching from above notices a file or folder that is deleted and made again.
  const top = workspace.isCopy ? workspace.path : dirname(workspace.path);
  let queue = Promise.resolve();
  let timers: NodeJS.Timeout[] = [];
  const enqueue = (): void => {
    queue = queue.then(onChange);
  };
  const schedule = (): void => {
    timers.forEach(clearTimeout);
    timers = [SETTLE_MS, SECOND_LOOK_MS].map((delay) => setTimeout(enqueue, delay));
  };
  let poller = setInterval(enqueue, SLOW_POLL_MS);
  const startPolling = (): void => {
    clearInterval(poller);
    poller = setInterval(enqueue, POLL_MS);
  };

  const isWithin = (inner: string, outer: string): boolean => `${inner}${sep}`.startsWith(`${outer}${sep}`);
  const ignored = (given: string): boolean => {
    const path = given.replaceAll("/", sep);
    const isRelated = folders.some((folder) => isWithin(path, folder) || isWithin(folder, path));
    return !isRelated || path.slice(top.length).includes(`${sep}node_modules`);
  };
  if (poll) startPolling();
  else {
    const watcher = watch(top, { ignored, ignoreInitial: true, atomic: false, followSymlinks: false });
    watcher.on("all", schedule).on("raw", schedule).on("error", startPolling);
    await new Promise<void>((ready) => watcher.on("ready", ready));
  }
  enqueue();
}
