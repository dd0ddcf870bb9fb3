// One task: its text, the editor, and what the code does.
import { NOTES_FILE, OWN_BOARDS_FILE } from "@class2048/grader/core";
import { groupWithId } from "@class2048/rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Assignment } from "../page-data.ts";
import { Choices } from "./controls.tsx";
import { draftOf, edit } from "./drafts/drafts.ts";
import { workOf } from "./drafts/files.ts";
import { StorageWarning } from "./drafts/saved-work.tsx";
import { Editor } from "./editor/editor.tsx";
import type { Place } from "./editor/marks.ts";
import { type Lesson, type Locks, WriterNote } from "./lesson.tsx";
import { NextStep } from "./next-step.tsx";
import { Results, type Target } from "./results/results.tsx";
import { useVerdict } from "./results/use-verdict.ts";
import { downloadDraft, Toolbar } from "./toolbar.tsx";

const TABS = ["Task (README.md)", "Notes"] as const;

function TaskPane({
  assignment,
  notes,
  locks,
}: {
  assignment: Assignment;
  notes: string;
  locks: Locks;
}): VNode {
  const [tab, setTab] = useState<(typeof TABS)[number]>(TABS[0]);
  return (
    <section class="pane box task column" aria-label="The task and your notes">
      <Choices label="Task or notes" names={TABS} chosen={tab} onChoose={setTab} />
      {tab === "Notes" && <WriterNote path={NOTES_FILE} {...locks} />}
      {tab !== "Notes" ? (
        <article
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          tabIndex={0}
          aria-label="README.md"
          // The instructor's README, never a student's text.
          dangerouslySetInnerHTML={{ __html: assignment.text }}
        />
      ) : (
        <textarea
          aria-label="Notes"
          placeholder="What did you try, and what was hard?"
          value={notes}
          readOnly={locks.locked.includes(NOTES_FILE)}
          onInput={({ currentTarget }) => edit(assignment, NOTES_FILE, notes, currentTarget.value)}
        />
      )}
    </section>
  );
}

export function Workbench({ assignment, lesson }: { assignment: Assignment; lesson?: Lesson }): VNode {
  const draft = draftOf(assignment);
  const { files } = draft;
  const verdict = useVerdict(assignment.groupId, workOf(files, assignment.starter));
  const [fault, setFault] = useState<Place>();
  const [visited, visit] = useState<Place>();
  const [target, setTarget] = useState<Target>();
  const [isHandingIn, setHandingIn] = useState(false);
  const route = lesson ? "hand-in" : "download";
  const locks: Locks = {
    locked: lesson?.lockedIn(assignment) ?? [],
    onTakeOver: (path) => lesson?.takeOver(assignment, path),
  };
  const boards = files[OWN_BOARDS_FILE];
  // A line number means nothing once the code has changed.
  const isCurrent = verdict.state === "graded";
  return (
    <div class="workbench column">
      <Toolbar
        assignment={assignment}
        HandIn={lesson?.HandIn}
        isHandingIn={isHandingIn}
        onHandingIn={setHandingIn}
      />
      {lesson && <lesson.TeamBar assignment={assignment} result={isCurrent ? verdict.result : undefined} />}
      <StorageWarning draft={draft} />
      <main>
        <TaskPane assignment={assignment} notes={files[NOTES_FILE]} locks={locks} />
        <NextStep
          {...{ verdict, draft, route }}
          onGo={setTarget}
          onSend={() => (route === "hand-in" ? setHandingIn(true) : downloadDraft(assignment))}
        />
        <Editor
          // Undo must not bring back another team's work.
          key={draft.shared?.key}
          files={files}
          shared={draft.shared}
          locks={locks}
          onEdit={(path, before, text) => {
            visit(undefined);
            edit(assignment, path, before, text);
          }}
          fault={isCurrent ? fault : undefined}
          visited={visited}
        />
        <Results
          target={target}
          group={groupWithId(assignment.groupId)}
          verdict={verdict}
          boards={boards}
          onBoards={(text) => edit(assignment, OWN_BOARDS_FILE, boards, text)}
          onFault={setFault}
          onVisit={(place) => visit(isCurrent ? place : undefined)}
        />
      </main>
    </div>
  );
}
