import { NOTES_FILE } from "@class2048/grader/core";
import { notify } from "@class2048/page-kit";
import { ENTRY, isSourcePath } from "@class2048/sandbox/core";
import { isolateHistory, undo } from "@codemirror/commands";
import { Compartment, EditorState, Transaction } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Files } from "../../page-data.ts";
import { Choices } from "../controls.tsx";
import type { Shared } from "../drafts/drafts.ts";
import { changeBetween } from "../drafts/files.ts";
import { type Locks, WriterNote } from "../lesson.tsx";
import { editorStateFor, KEYS_NOTE_ID, tidy } from "./editor-state.ts";
import { type Place, setMarks } from "./marks.ts";

const SCROLL_MARGIN_PIXELS = 60;
const readOnly = new Compartment();

interface Props {
  files: Files;
  shared?: Shared;
  locks: Locks;
  onEdit: (path: string, before: string, text: string) => void;
  /** Marked, but not scrolled to, since the student may be at work elsewhere. */
  fault?: Place;
  /** Marked, and brought into view. */
  visited?: Place;
}

export function Editor({ files, shared, locks, onEdit, fault, visited }: Props): VNode {
  const [chosen, choose] = useState(ENTRY);
  const path = chosen in files ? chosen : ENTRY;
  const text = files[path];
  const isLocked = locks.locked.includes(path);
  const frame = useRef<HTMLDivElement>(null);
  const view = useMemo(() => new EditorView(), []);
  // Each file keeps its cursor, and what can be undone.
  const states = useMemo(() => new Map<string, EditorState>(), []);

  useLayoutEffect(() => {
    frame.current?.append(view.dom);
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const report = ({ docChanged, transactions, startState, state }: ViewUpdate): void => {
      if (docChanged && !transactions.some((each) => each.annotation(Transaction.remote)))
        onEdit(path, startState.doc.toString(), state.doc.toString());
    };
    const more = [EditorView.updateListener.of(report), readOnly.of([])];
    view.setState(states.get(path) ?? editorStateFor(path, text, more));
    return () => void states.set(path, view.state);
  }, [path]);

  useLayoutEffect(() => {
    view.dispatch({ effects: readOnly.reconfigure(EditorState.readOnly.of(isLocked)) });
  }, [path, isLocked]);

  // The text can also change from outside. Only what differs is replaced, so that a reader keeps their place.
  useLayoutEffect(() => {
    const [shown, wanted] = [view.state.doc, view.state.toText(text)];
    if (shown.eq(wanted)) return;
    view.dispatch({
      changes: changeBetween(shown.toString(), wanted.toString()),
      annotations: [
        Transaction.remote.of(true),
        isolateHistory.of("full"),
        // Undo takes back only this device's own changes.
        Transaction.addToHistory.of(text !== shared?.files[path]?.text),
      ],
    });
  }, [path, text]);

  useLayoutEffect(() => {
    const file = visited?.location?.file;
    if (file && file in files) choose(file);
    if (visited?.showsEditor) frame.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [visited]);

  useLayoutEffect(() => {
    const here = (place?: Place): Place | undefined => (place?.location?.file === path ? place : undefined);
    view.dispatch({ effects: setMarks.of({ fault: here(fault), visited: here(visited) }) });
  }, [path, fault, visited]);

  useLayoutEffect(() => {
    const { doc } = view.state;
    if (visited?.location?.file !== path) return;
    const { from } = doc.line(Math.max(1, Math.min(visited.location.line, doc.lines)));
    view.dispatch({ effects: EditorView.scrollIntoView(from, { yMargin: SCROLL_MARGIN_PIXELS }) });
  }, [path, visited]);

  const names = [...new Set([ENTRY, ...Object.keys(files).sort().reverse()])].filter(
    (name) => name !== NOTES_FILE,
  );
  return (
    <section class="pane box editor column" aria-label="The editor">
      <Choices label="Files" names={names} chosen={path} onChoose={choose} />
      <WriterNote path={path} {...locks} />
      <div ref={frame} />
      <footer class="spread">
        <small id={KEYS_NOTE_ID} class="quiet">
          Tab indents. To leave, press Esc, then Tab.
        </small>
        {isSourcePath(path) && (
          <button
            type="button"
            disabled={isLocked}
            onClick={() => tidy(view) || notify("The indentation is already tidy.")}
          >
            Tidy indents
          </button>
        )}
        <button
          type="button"
          disabled={isLocked}
          onClick={() => undo(view) || notify("There is nothing to undo. Try History.")}
        >
          Undo
        </button>
      </footer>
    </section>
  );
}
