import { tileClass } from "@class2048/grader/core";
import { groupWithId, LAB } from "@class2048/rules";
import type { VNode } from "preact";
import type { Assignment } from "../page-data.ts";
import { Licences } from "../runtime/licences.tsx";
import { assignments } from "./context.ts";
import { draftOf, sameFiles } from "./drafts/drafts.ts";
import { ClearWork, StorageWarning } from "./drafts/saved-work.tsx";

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

export function Chooser(): VNode {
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
