import { readdirSync } from "node:fs";
import { constants, setPriority } from "node:os";

/** Only Linux gives each thread a priority that Node can set. */
export const CAN_SET_PRIORITY: boolean = process.platform === "linux";

/**
 * Lowers the priority of our other threads, V8's compilers included, so that votes do not wait for a core.
 * It cannot be raised again.
 */
export function putMainThreadFirst(): void {
  if (!CAN_SET_PRIORITY) return;
  try {
    for (const thread of readdirSync("/proc/self/task").map(Number)) {
      if (thread !== process.pid) setPriority(thread, constants.priority.PRIORITY_BELOW_NORMAL);
    }
  } catch {
    // A thread has just ended, or the priority is lower already.
  }
}
