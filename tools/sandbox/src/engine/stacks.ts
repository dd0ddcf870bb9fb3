import { locate, type Program } from "../compile/compile.ts";
import { assignedName, walk } from "../compile/tree.ts";
import type { Crash, Location, Outcome } from "../types.ts";
import type { Extras, RawCrash } from "../wire.ts";

/** No loop over a board of 8×8 that ends goes round this often. */
const SUSPICIOUS_TURNS = 1000;

/** The frames of a stack that are in the student's own files, innermost first. */
function ownFrames(program: Program, stack: string): { name: string; location?: Location }[] {
  const frames = [...stack.matchAll(/at (\S+) \((src\/.*):(\d+):(\d+)\)/g)];
  return frames.map(([, name, file, line]) => ({ name, location: locate(program, file, Number(line)) }));
}

function firstLocation(frames: { location?: Location }[]): Location | undefined {
  return frames.find((frame) => frame.location)?.location;
}

/** The loops inside an endless one go round more often than it does, and those around it hardly at all. */
function endlessLoop(program: Program, turns: number[]): Location | undefined {
  const suspects = turns.filter((times) => times > SUSPICIOUS_TURNS);
  return program.loops[turns.indexOf(Math.min(...suspects))];
}

/** The engine words an assignment to a const like one to a frozen built-in. */
function isAboutVariable(program: Program, detail: string, location: Location | undefined): boolean {
  const module = location && program.modules.get(location.file);
  if (!module || "crash" in module) return false;
  const name = /^TypeError: '([a-z]\w*)' is read-only/.exec(detail)?.[1];
  let isAssigned = false;
  walk(module.parsed.tree, (node) => {
    isAssigned ||= name !== undefined && assignedName(node) === name;
  });
  return isAssigned;
}

export function readCrash(program: Program, { stack, turns = [], ...crash }: RawCrash): Crash {
  const broken = crash.kind === "syntax" ? program.modules.get(crash.detail) : undefined;
  if (broken && "crash" in broken) return broken.crash;
  const frames = ownFrames(program, stack);
  const loop = ["loop", "memory"].includes(crash.kind) ? endlessLoop(program, turns) : undefined;
  const isConst = crash.kind === "built-in" && isAboutVariable(program, crash.detail, firstLocation(frames));
  return {
    ...crash,
    kind: isConst ? "throw" : crash.kind,
    location: loop ?? firstLocation(frames),
    inside: [...new Set(frames.map((frame) => frame.name))],
    outermost: firstLocation(frames.toReversed()),
  };
}

export function readExtras(program: Program, { outOfBounds, ...extras }: Extras): Partial<Outcome> {
  if (!outOfBounds) return extras;
  const located = outOfBounds.map(({ stack, ...access }) => ({
    ...access,
    location: firstLocation(ownFrames(program, stack)),
  }));
  return { ...extras, outOfBounds: located };
}
