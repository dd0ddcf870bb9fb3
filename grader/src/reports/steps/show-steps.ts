// `try --steps`: by key in a terminal, and as a list in a pipe.
import { count, oneLine, showFullScreen } from "@class2048/common";
import { describeCut, describeWrite } from "../../core/present/describe-step.ts";
import { excerptOf } from "../../core/present/excerpt.ts";
import type { Walk } from "../../core/walk-through.ts";
import { terminalStyle } from "../finding-text.ts";
import { drawStep, type WalkView } from "./draw-step.ts";

const PAGE = 10;
/** An endless loop may write on every turn. */
const MOST_LISTED = 200;

export function writeLines({ walk, sources, width }: WalkView): string[] {
  const { steps, firstWrong } = walk;
  const listed = [...steps.keys()].filter((at) => steps[at].writes.length > 0 || at === firstWrong?.step);
  const shown = listed.filter((at, place) => place < MOST_LISTED || at === firstWrong?.step);
  const linesOf = (at: number): string[] => {
    const { location, spot, writes } = steps[at];
    const code = excerptOf(sources.files[location.file] ?? "", location.line, spot, 0)?.lines[0].text ?? "";
    return [
      `Step ${at + 1}, ${location.file}, line ${location.line}: ${code}`,
      ...writes.map((write) => `  set ${describeWrite(write, width)}`),
      ...(at === firstWrong?.step ? [`  ✗ ${firstWrong.why}`] : []),
    ].map(oneLine);
  };
  return [
    ...shown.flatMap(linesOf),
    ...(listed.length > shown.length
      ? [`… and ${count(listed.length - shown.length, "more step")} with writes.`]
      : []),
    ...(steps.some(({ writes }) => writes.length > 0)
      ? []
      : [`No cell was written in ${count(steps.length, "step")}.`]),
    ...describeCut(walk),
    "",
  ];
}

function afterKey({ steps, firstWrong }: Walk, at: number, key: string): number | undefined {
  if (key === "q" || key === "escape") return undefined;
  const targets: [keys: string[], to: number][] = [
    [["right", "down", "space", "return"], at + 1],
    [["left", "up", "backspace"], at - 1],
    [["pagedown"], at + PAGE],
    [["pageup"], at - PAGE],
    [["f", "home"], 0],
    [["l", "end"], steps.length],
    [["w"], firstWrong?.step ?? at],
  ];
  const to = targets.find(([keys]) => keys.includes(key))?.[1] ?? at;
  return Math.max(0, Math.min(steps.length, to));
}

export function canShowSteps(): boolean {
  // A board typed on stdin has used it up.
  const hasKeys = process.stdin.isTTY && !process.stdin.readableEnded;
  return hasKeys && process.stdout.isTTY && process.env.TERM !== "dumb";
}

export function showSteps(view: WalkView, onEnd: () => void): void {
  showFullScreen(0, {
    draw: (at, columns, rows) => drawStep(view, at, { ...terminalStyle(), width: columns - 2 }, rows),
    afterKey: (at, key) => afterKey(view.walk, at, key),
    onEnd,
  });
}
