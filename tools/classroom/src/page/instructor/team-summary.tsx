import { count, list } from "@class2048/common/words";
import { STATUS } from "@class2048/page-kit";
import { groupWithId } from "@class2048/rules";
import type { VNode } from "preact";
import type { Need, TeamRow } from "../../instructor-view.ts";
import { command } from "../ask.ts";

const NEED_WORDS: Record<Need, string> = {
  hand: "Hand raised",
  "not joined": "Not joined",
  "not begun": "Not begun",
  stuck: "Same failure",
  working: "Working",
  "not handed in": "Passes, not handed in",
  done: "✓ Done",
};

export function TeamSummary({ row }: { row: TeamRow }): VNode {
  const { team, task, need, minutes, open, help, devices, best } = row;
  const helps = Object.entries(help).map(([name, step]) => `step ${step} of ${name}`);
  const facts = [
    best ? `best hand-in ${best.score}/${best.maxScore}` : "no hand-in",
    count(devices, "device"),
    helps.length > 0 ? `help: ${list(helps)}` : "no help taken",
  ];
  return (
    <>
      <span class="spread">
        <b>{`Team ${team}`}</b>
        <b class="need">{NEED_WORDS[need] + (minutes > 0 ? `, ${minutes} min` : "")}</b>
      </span>
      <span>{`Task ${task}: ${groupWithId(task).title}`}</span>
      {open.map(({ name, status, lost }) => (
        <span key={name}>{`${STATUS[status].sign} ${name}: ${lost[0] ?? STATUS[status].word}`}</span>
      ))}
      <small class="quiet">{facts.join(" · ")}</small>
    </>
  );
}

export function LowerHand({ row: { key, need } }: { row: TeamRow }): VNode | null {
  if (need !== "hand") return null;
  return (
    <button type="button" onClick={() => command(`teams/${key}/lower-hand`)}>
      Lower hand
    </button>
  );
}
