import { tileClass } from "@class2048/grader/core";
import { Notices, showPage } from "@class2048/page-kit";
import { groupWithId, LAB } from "@class2048/rules";
import type { VNode } from "preact";
import { useLayoutEffect, useReducer } from "preact/hooks";
import type { Assignment } from "../page-data.ts";
import { Licences } from "../runtime/embedded.tsx";
import { assignments } from "./context.ts";
import { draftOf, onDraftChange, sameFiles, setLesson } from "./drafts/drafts.ts";
import { ClearWork, StorageWarning } from "./drafts/saved-work.tsx";
import type { Lesson } from "./lesson.tsx";
import { Workbench } from "./workbench.tsx";

function TaskLink({ assignment, at }: { assignment: Assignment; at: number }): VNode {
  const group = groupWithId(assignment.groupId);
  const hasBegun = !sameFiles(draftOf(assignment).files, assignment.starter);
  return (
    <li>
      <a href={`#${group.id}`}>
        <span class={tileClass(2 ** (at + 1))}>{group === LAB ? "★" : group.id}</span>
        <b>{group.title}</b>
        <code class="quiet">
          {group === LAB ? "a whole game, in five parts" : group.tasks.map(({ name }) => name).join(", ")}
        </code>
        {hasBegun && <small>You have a draft</small>}
      </a>
    </li>
  );
}

function Chooser(): VNode {
  return (
    <main class="chooser">
      <StorageWarning />
      <h1 class="logo">
        <span class="gold">2048</span> workbench
      </h1>
      <p>
        Choose your task. You write it here, it is graded as you type, and you can watch it run step by step.
      </p>
      <ul>
        {assignments.map((assignment, at) => (
          <TaskLink key={assignment.groupId} assignment={assignment} at={at} />
        ))}
      </ul>
      <ClearWork />
      <Licences />
    </main>
  );
}

/** The task is in the address, as in #4, so that a reload stays on it. */
function App({ lesson }: { lesson?: Lesson }): VNode {
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  useLayoutEffect(() => {
    addEventListener("hashchange", redraw);
    onDraftChange(() => redraw(undefined));
  }, []);
  const assignment = assignments.find(({ groupId }) => location.hash === `#${groupId}`);
  document.title = `${assignment ? `${groupWithId(assignment.groupId).title} · ` : ""}2048 workbench`;
  return (
    <>
      {assignment ? (
        // The lab is homework, even on a lesson's page.
        <Workbench
          key={assignment.groupId}
          assignment={assignment}
          lesson={assignment.groupId === LAB.id ? undefined : lesson}
        />
      ) : (
        <Chooser />
      )}
      <Notices />
    </>
  );
}

export function startWorkbench(lesson?: Lesson): void {
  setLesson(lesson?.id);
  showPage(<App lesson={lesson} />);
}
