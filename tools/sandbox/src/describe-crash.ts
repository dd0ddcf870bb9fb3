import { nearestName } from "@class2048/common/words";
import { ENTRY } from "./sources.ts";
import type { Crash } from "./types.ts";

const WHAT_HAPPENED: Record<Exclude<Crash["kind"], "missing">, (detail: string) => string> = {
  todo: () => "is not written yet: it reached todo()",
  syntax: (detail) => `will not load: ${detail.replace(/[.:]$/, "")}`,
  import: (detail) => `imports ${detail}`,
  throw: (detail) => `threw ${detail}`,
  exit: () => "called process.exit",
  "built-in": (detail) => `tried to change one of JavaScript's built-ins (${detail})`,
  flood: (detail) => `printed more than ${detail} times in one call`,
  loop: () => "never finished: it is in an endless loop",
  recursion: () => "never finished: its calls go deeper and deeper (endless recursion)",
  memory: () => "ran out of memory",
  stuck: () => "never finished: it was stopped after far more work than a board needs",
  slow: () => "is far too slow to check on every board",
};

/** A sentence about a crash, such as "moveRight threw TypeError: not a function (src/index.ts, line 4)." */
export function describeCrash(subject: string, crash: Crash): string {
  const where = crash.location ? ` (${crash.location.file}, line ${crash.location.line})` : "";
  if (crash.kind === "missing") return describeMissing(crash, where);
  return `${subject} ${WHAT_HAPPENED[crash.kind](crash.detail)}${where}.`;
}

function describeMissing({ detail, owner, available = [] }: Crash, where: string): string {
  const near = nearestName(detail, available);
  const lack = owner ? `is not a method of ${owner}` : `is missing from ${ENTRY}, or is not exported`;
  const problem = detail === ENTRY ? `There is no ${ENTRY}` : `${detail} ${lack}`;
  return near && near !== detail
    ? `${problem}. There is a ${near}: is that it, under the wrong name?`
    : `${problem}${where}.`;
}
