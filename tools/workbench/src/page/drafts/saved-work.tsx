import { ConfirmButton, notify } from "@class2048/page-kit";
import { ENTRY } from "@class2048/sandbox/core";
import type { VNode } from "preact";
import type { Assignment } from "../../page-data.ts";
import { Dialog } from "../dialog.tsx";
import { clearAllWork, type Draft, type HeldDraft, replace } from "./drafts.ts";
import { canStore } from "./storage.ts";

const CAN_STORE = canStore();

export function StorageWarning({ draft }: { draft?: HeldDraft }): VNode | null {
  if (CAN_STORE && !draft?.isUnsaved && !draft?.isUnreadable) return null;
  const cause = draft?.isUnreadable
    ? "This browser holds a draft that this page cannot read, and it is left as it is. Nothing new is saved."
    : "This browser is not saving your work.";
  return (
    <p class="warning" role="alert">
      {`⚠ ${cause} Press Download before you leave your task.`}
    </p>
  );
}

export function ClearWork(): VNode {
  const clear = (): void => {
    clearAllWork();
    notify("Your work is cleared from this browser.");
  };
  return (
    <p class="clear-work">
      <ConfirmButton label="Clear my work" question="Press again to delete it all" onConfirm={clear} />
      On a shared computer: download your work, then clear it. This cannot be undone.
    </p>
  );
}

interface Props {
  assignment: Assignment;
  draft: Draft;
  onClose: () => void;
}

export function History({ assignment, draft: { earlier }, onClose }: Props): VNode {
  const timeOf = (keptAt: string): string =>
    new Date(keptAt).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
  return (
    <Dialog title="Earlier versions" onClose={onClose}>
      <p>Your work is saved in this browser as you type. Whatever is replaced is kept here.</p>
      <ul class="history">
        {earlier.map(({ files, when, keptAt }) => (
          <li key={keptAt}>
            <details>
              <summary>{`${timeOf(keptAt)}, ${when}`}</summary>
              <pre>{files[ENTRY]}</pre>
            </details>
            <button
              type="button"
              aria-label={`Bring back the version ${when}, ${timeOf(keptAt)}`}
              onClick={() => {
                replace(assignment, files, "before bringing back another");
                onClose();
              }}
            >
              Bring back
            </button>
          </li>
        ))}
      </ul>
      <ClearWork />
    </Dialog>
  );
}
