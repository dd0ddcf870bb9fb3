import { list } from "@class2048/common/words";
import { notify, PickFiles, showError } from "@class2048/page-kit";
import { groupWithId, LAB } from "@class2048/rules";
import { ENTRY } from "@class2048/sandbox/core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Assignment } from "../page-data.ts";
import { askRunner, assignments, settings } from "./context.ts";
import { draftOf, recordSent, replace, sameFiles } from "./drafts/drafts.ts";
import { displacedBy, download } from "./drafts/files.ts";
import { History } from "./drafts/saved-work.tsx";
import type { Lesson } from "./lesson.tsx";

const STARTING_AGAIN = "before starting again";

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
  const helpers = Object.keys(displacedBy(files, fresh)).filter((path) => path !== ENTRY);
  const removal = helpers.length > 0 ? ` and removes ${list(helpers)}` : "";
  const effect = `Start again resets ${ENTRY}${removal}. Your boards and notes are kept.`;
  const onClick = (): void => {
    replace(assignment, canUndo ? last.files : fresh, canUndo ? "before undoing" : STARTING_AGAIN);
    notify(canUndo ? "Your code is back." : effect);
  };
  return (
    <button type="button" title={canUndo ? undefined : effect} onClick={onClick}>
      {canUndo ? "Undo start again" : "Start again"}
    </button>
  );
}

export function downloadDraft(assignment: Assignment): void {
  const { files } = draftOf(assignment);
  download(groupWithId(assignment.groupId), files, settings);
  recordSent(assignment, "download", files);
}

interface Props {
  assignment: Assignment;
  HandIn?: Lesson["HandIn"];
  isHandingIn: boolean;
  onHandingIn: (isOpen: boolean) => void;
}

export function Toolbar({ assignment, HandIn, isHandingIn, onHandingIn }: Props): VNode {
  const group = groupWithId(assignment.groupId);
  const [showsHistory, setShowsHistory] = useState(false);
  return (
    <header class="toolbar wrap">
      <a href="#tasks" class="home gold" aria-label="2048 workbench: all tasks">
        2048
      </a>
      <h1>{group === LAB ? group.title : `${HandIn ? "Task" : "Group"} ${group.id}: ${group.title}`}</h1>
      <StartAgain assignment={assignment} />
      <button type="button" onClick={() => setShowsHistory(true)}>
        History
      </button>
      <PickFiles label="Open" onPick={(picked) => open(picked, group.id).catch(showError)} />
      <button type="button" class={HandIn ? "" : "main"} onClick={() => downloadDraft(assignment)}>
        Download
      </button>
      {HandIn && <HandIn assignment={assignment} isOpen={isHandingIn} onOpen={onHandingIn} />}
      {showsHistory && <History assignment={assignment} onClose={() => setShowsHistory(false)} />}
    </header>
  );
}
