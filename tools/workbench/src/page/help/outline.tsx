import { notify, showError } from "@class2048/page-kit";
import type { Task } from "@class2048/rules";
import { ENTRY } from "@class2048/sandbox/core";
import type { VNode } from "preact";
import type { Assignment } from "../../page-data.ts";
import { draftOf, replace } from "../drafts/drafts.ts";
import { workOf } from "../drafts/files.ts";
import type { Pointing } from "../editor/marks.ts";
import { putOutline } from "./put-outline.ts";

/** The file before and after each function's last outline. It outlasts the button, which goes with its tab. */
const changes = new Map<Task, { before: string; after: string }>();

interface Props extends Pick<Pointing, "onVisit"> {
  assignment: Assignment;
  task: Task;
  outline: string;
}

/** Until the code is edited, the same button undoes it. After that, History has what it replaced. */
export function OutlineButton({ assignment, task, outline, onVisit }: Props): VNode {
  const last = changes.get(task);
  const canUndo = last !== undefined && last.after === draftOf(assignment).files[ENTRY];
  const press = (): void => {
    // An index.ts alone would take the place of its helper files too.
    const { files } = workOf(draftOf(assignment).files, assignment.starter).sources;
    const before = files[ENTRY];
    if (before === last?.after) {
      changes.delete(task);
      replace(assignment, { ...files, [ENTRY]: last.before }, "before undoing");
      return;
    }
    try {
      const { text, line } = putOutline(before, task, outline);
      if (text !== before) changes.set(task, { before, after: text });
      replace(assignment, { ...files, [ENTRY]: text }, `before the outline of ${task.name}`);
      const firstGap = Math.max(
        0,
        outline.split("\n").findIndex((each) => each.includes("todo(")),
      );
      onVisit({ location: { file: ENTRY, line: line + firstGap }, showsEditor: true });
      notify("The outline is in the editor. Any code of yours that it replaced is in History.");
    } catch (error) {
      showError(error as Error);
    }
  };
  return (
    <button type="button" class={canUndo ? "" : "main"} onClick={press}>
      {canUndo ? "Undo the outline" : "Put it in the editor"}
    </button>
  );
}
