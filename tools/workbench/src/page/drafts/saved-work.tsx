import { list } from "@class2048/common/words";
import { ConfirmButton, notify, store } from "@class2048/page-kit";
import type { VNode } from "preact";
import type { Assignment } from "../../page-data.ts";
import { Dialog } from "../controls.tsx";
import { clearAllWork, draftOf, type HeldDraft, hasUnsaved, keyOf, replace } from "./drafts.ts";

const CAN_STORE = store(keyOf("trial"), " ".repeat(10_000)) && store(keyOf("trial"));

export function StorageWarning({ draft }: { draft?: HeldDraft }): VNode | null {
  if (CAN_STORE && !hasUnsaved() && !draft?.isUnreadable) return null;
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
    <p class="clear-work quiet">
      <ConfirmButton label="Clear my work" question="Press again to delete it all" onConfirm={clear} />
      On a shared computer: download your work, then clear it. That deletes every task's draft for good.
    </p>
  );
}

export function History({ assignment, onClose }: { assignment: Assignment; onClose: () => void }): VNode {
  const timeOf = (keptAt: string): string =>
    new Date(keptAt).toLocaleString("en", { dateStyle: "medium", timeStyle: "medium" });
  return (
    <Dialog title="Earlier versions" onClose={onClose}>
      <p>
        Your work is saved in this browser as you type. A version is kept here before much of it is replaced.
      </p>
      <ul class="history">
        {draftOf(assignment).earlier.map(({ files, when, keptAt }) => (
          <li key={keptAt}>
            <details>
              <summary>{`${timeOf(keptAt)}, ${when}: ${list(Object.keys(files))}`}</summary>
              {Object.entries(files).map(([path, text]) => (
                <pre key={path}>
                  <b>{`${path}\n`}</b>
                  {text}
                </pre>
              ))}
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
