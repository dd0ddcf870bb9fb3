import { makeQueue } from "@class2048/common/queue";
import { showError } from "../notices.tsx";

const MOST_WAITING = 8;
const queue = makeQueue();

/** Quick presses reach the server in the order that they were made. A key held down does not pile up. */
export function inOrder(job: () => Promise<unknown>): void {
  if (queue.length() < MOST_WAITING) queue.run(job).catch(showError);
}
