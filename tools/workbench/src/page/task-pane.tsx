import { NOTES_FILE } from "@class2048/grader/core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Assignment } from "../page-data.ts";
import { Choices } from "./controls.tsx";
import { edit } from "./drafts/drafts.ts";

const TABS = ["Task (README.md)", "Notes"] as const;

export function TaskPane({ assignment, notes }: { assignment: Assignment; notes: string }): VNode {
  const [tab, setTab] = useState<(typeof TABS)[number]>(TABS[0]);
  return (
    <section class="pane task column" aria-label="The task and your notes">
      <Choices label="Task or notes" names={TABS} chosen={tab} onChoose={setTab} />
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
          onInput={({ currentTarget }) => edit(assignment, NOTES_FILE, notes, currentTarget.value)}
        />
      )}
    </section>
  );
}
