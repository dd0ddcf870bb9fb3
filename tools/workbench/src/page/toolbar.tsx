import type { Work } from "@class2048/grader/core";
import { notify, showError } from "@class2048/page-kit";
import { type Group, groupWithId, LAB } from "@class2048/rules";
import { ENTRY } from "@class2048/sandbox/core";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Assignment } from "../page-data.ts";
import { askRunner, assignments } from "./context.ts";
import { type Draft, draftOf, replace, sameFiles } from "./drafts/drafts.ts";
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
function StartAgain({
  assignment,
  draft: { files, earlier },
}: {
  assignment: Assignment;
  draft: Draft;
}): VNode {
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

interface Props {
  assignment: Assignment;
  draft: Draft;
  HandIn?: HandIn;
}

export function Toolbar({ assignment, draft, HandIn }: Props): VNode {
  const group = groupWithId(assignment.groupId);
  const picker = useRef<HTMLInputElement>(null);
  const [showsHistory, setShowsHistory] = useState(false);
  const onPick = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const picked = [...(currentTarget.files ?? [])];
    currentTarget.value = "";
    if (picked.length > 0) open(picked, group.id).catch(showError);
  };
  return (
    <header class="toolbar">
      <a href="#tasks" class="home" aria-label="2048 workbench: all tasks">
        2048
      </a>
      <h1>{group === LAB ? group.title : `Group ${group.id}: ${group.title}`}</h1>
      <StartAgain assignment={assignment} draft={draft} />
      <button type="button" onClick={() => setShowsHistory(true)}>
        History
      </button>
      <button type="button" onClick={() => picker.current?.click()}>
        Open
      </button>
      <input ref={picker} type="file" multiple hidden onChange={onPick} />
      <button
        type="button"
        class={HandIn && group !== LAB ? "" : "main"}
        onClick={() => download(group, draft.files)}
      >
        Download
      </button>
      {HandIn && group !== LAB && <HandIn group={group} work={workOf(draft.files, assignment.starter)} />}
      {showsHistory && (
        <History assignment={assignment} draft={draft} onClose={() => setShowsHistory(false)} />
      )}
    </header>
  );
}
