import type { Work } from "@class2048/grader/core";
import { notify, PickFiles, showError } from "@class2048/page-kit";
import { type Group, groupWithId, LAB } from "@class2048/rules";
import { ENTRY } from "@class2048/sandbox/core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Assignment } from "../page-data.ts";
import { askRunner, assignments, settings } from "./context.ts";
import { draftOf, replace, sameFiles } from "./drafts/drafts.ts";
import { displacedBy, download, workOf } from "./drafts/files.ts";
import { History } from "./drafts/saved-work.tsx";

const STARTING_AGAIN = "before starting again";

export interface HandInProps {
  group: Group;
  work: Work;
}
export type HandIn = (props: HandInProps) => VNode | null;

async function open(picked: File[], groupId: string): Promise<void> {
  const starters = Object.fromEntries(assignments.map((each) => [each.groupId, each.starter[ENTRY]]));
  const opened = await askRunner("open", { picked, groupId, starters });
  const { title } = groupWithId(opened.groupId);
  const assignment = assignments.find((each) => each.groupId === opened.groupId);
  if (!assignment) throw new Error(`That is work for "${title}", which this page does not have.`);
  // An index.ts that is opened alone keeps the helpers that it may import.
  const isAlone = picked.length === 1 && !/\.zip$/i.test(picked[0].name);
  const helpers = isAlone ? displacedBy(draftOf(assignment).files, opened.files) : {};
  replace(assignment, { ...helpers, ...opened.files }, "before opening a file");
  location.hash = opened.groupId;
  notify(`Opened your work for "${title}". What it replaced is in History.`);
}

/** Only the code starts again. Until the code is edited, the same button undoes it. */
function StartAgain({ assignment }: { assignment: Assignment }): VNode {
  const { files, earlier } = draftOf(assignment);
  const fresh = { [ENTRY]: assignment.starter[ENTRY] };
  const [last] = earlier;
  const canUndo = last?.when === STARTING_AGAIN && sameFiles(displacedBy(files, fresh), fresh);
  return (
    <button
      type="button"
      onClick={() =>
        replace(assignment, canUndo ? last.files : fresh, canUndo ? "before undoing" : STARTING_AGAIN)
      }
    >
      {canUndo ? "Undo start again" : "Start again"}
    </button>
  );
}

export function Toolbar({ assignment, HandIn }: { assignment: Assignment; HandIn?: HandIn }): VNode {
  const { files } = draftOf(assignment);
  const group = groupWithId(assignment.groupId);
  const [showsHistory, setShowsHistory] = useState(false);
  return (
    <header class="toolbar wrap">
      <a href="#tasks" class="home gold" aria-label="2048 workbench: all tasks">
        2048
      </a>
      <h1>{group === LAB ? group.title : `Group ${group.id}: ${group.title}`}</h1>
      <StartAgain assignment={assignment} />
      <button type="button" onClick={() => setShowsHistory(true)}>
        History
      </button>
      <PickFiles label="Open" onPick={(picked) => open(picked, group.id).catch(showError)} />
      <button
        type="button"
        class={HandIn && group !== LAB ? "" : "main"}
        onClick={() => download(group, files, settings)}
      >
        Download
      </button>
      {HandIn && group !== LAB && <HandIn group={group} work={workOf(files, assignment.starter)} />}
      {showsHistory && <History assignment={assignment} onClose={() => setShowsHistory(false)} />}
    </header>
  );
}
