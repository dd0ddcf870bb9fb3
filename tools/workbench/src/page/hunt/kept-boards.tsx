import { type ListedCase, withCaseRemoved, withCaseRenamed } from "@class2048/grader/core";
import { catches, type PlantedBug } from "@class2048/rules";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Props {
  boards: string;
  /** One function's cases, each with its index among all those of the file. */
  kept: [at: number, listed: ListedCase][];
  bugs: PlantedBug[];
  onOpen: (listed: ListedCase) => void;
  /** Says whether the edit could be made. */
  onEdit: (edited: string | undefined) => boolean;
}

function standingOf({ task, read }: ListedCase, bugs: PlantedBug[]): string {
  if (!read) return "✗ cannot be read";
  if (read.wrong) return "✗ wrong prediction";
  const { given, prediction } = read;
  if (Object.keys(prediction).length === 0) return "no prediction yet";
  return `catches ${bugs.filter((bug) => catches(task.id, { ...given, prediction }, bug)).length}`;
}

function NameForm({ name, onDone }: { name: string; onDone: (name?: string) => void }): VNode {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.select(), []);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onDone(input.current?.value.trim());
      }}
    >
      <input
        ref={input}
        aria-label="New name"
        defaultValue={name}
        onKeyDown={({ key }) => key === "Escape" && onDone()}
      />
      <button type="submit">Save</button>
    </form>
  );
}

export function KeptBoards({ boards, kept, bugs, onOpen, onEdit }: Props): VNode {
  const [renaming, setRenaming] = useState<number>();
  const [removal, setRemoval] = useState<{ name: string; before: string; after?: string }>();
  const rename = (at: number, name?: string): void => {
    setRenaming(undefined);
    if (name) onEdit(withCaseRenamed(boards, at, name));
  };
  const remove = (at: number, name: string): void => {
    const after = withCaseRemoved(boards, at);
    setRenaming(undefined);
    if (onEdit(after)) setRemoval({ name, before: boards, after });
  };
  return (
    <ul class="kept-boards" aria-label="Your tests">
      {kept.map(([at, listed]) => (
        <li key={at}>
          {renaming === at ? (
            <NameForm name={listed.name} onDone={(name) => rename(at, name)} />
          ) : (
            <>
              <span>
                <button type="button" class="line" disabled={!listed.read} onClick={() => onOpen(listed)}>
                  {listed.name}
                </button>{" "}
                <small class="quiet">{standingOf(listed, bugs)}</small>
              </span>
              <button type="button" aria-label={`Rename ${listed.name}`} onClick={() => setRenaming(at)}>
                Rename
              </button>
              <button
                type="button"
                aria-label={`Remove ${listed.name}`}
                onClick={() => remove(at, listed.name)}
              >
                Remove
              </button>
            </>
          )}
        </li>
      ))}
      {removal?.after === boards && (
        <li>
          <span class="quiet">{`Removed "${removal.name}".`}</span>
          <button type="button" onClick={() => onEdit(removal.before)}>
            Undo
          </button>
        </li>
      )}
    </ul>
  );
}
