// What a lesson adds to the workbench.
import type { GroupResult } from "@class2048/grader/core";
import type { VNode } from "preact";
import type { Assignment } from "../page-data.ts";

export interface HandInProps {
  assignment: Assignment;
  /** Whether its dialog is open. */
  isOpen: boolean;
  onOpen: (isOpen: boolean) => void;
}

export interface Lesson {
  id: string;
  HandIn: (props: HandInProps) => VNode;
  /** `result` is of the code as it stands. */
  TeamBar: (props: { assignment: Assignment; result?: GroupResult }) => VNode;
  /** The files that a teammate is writing. */
  lockedIn: (assignment: Assignment) => string[];
  takeOver: (assignment: Assignment, path: string) => void;
}

export interface Locks {
  locked: string[];
  onTakeOver: (path: string) => void;
}

export function WriterNote({ path, locked, onTakeOver }: Locks & { path: string }): VNode | null {
  if (!locked.includes(path)) return null;
  return (
    <p class="writer-note spread" role="status">
      {`A teammate is writing ${path}. You see it live.`}
      <button type="button" onClick={() => onTakeOver(path)}>
        Take over
      </button>
    </p>
  );
}
