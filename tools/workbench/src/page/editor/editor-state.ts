import { notify } from "@class2048/page-kit";
import { isSourcePath, MAX_SOURCE_BYTES } from "@class2048/sandbox/core";
import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import {
  localCompletionSource,
  scopeCompletionSource,
  typescriptLanguage,
} from "@codemirror/lang-javascript";
import {
  bracketMatching,
  forceParsing,
  HighlightStyle,
  indentOnInput,
  indentRange,
  syntaxHighlighting,
  syntaxTree,
} from "@codemirror/language";
import { type ChangeSpec, EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { marks } from "./marks.ts";

// Completes names only. Snippets would write a beginner's loop for them.

/** The class's own fields and methods, after `this.` */
function completeMember(context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(/\bthis\.[\w$]*/);
  if (!typed) return null;
  const names = new Set<string>();
  syntaxTree(context.state).iterate({
    enter: ({ name, from, to, node }) => {
      const isMember = name === "PropertyDefinition" && node.parent?.parent?.name === "ClassBody";
      if (isMember) names.add(context.state.sliceDoc(from, to));
    },
  });
  names.delete("constructor");
  return {
    from: typed.from + "this.".length,
    options: [...names].map((label) => ({ label })),
    validFor: /^[\w$]*$/,
  };
}

/** CodeMirror's own completion would also offer local names after a dot. */
function completeLocal(context: CompletionContext): CompletionResult | null {
  return context.matchBefore(/\.[\w$]*/) && !context.matchBefore(/\.\.\.[\w$]*/)
    ? null
    : localCompletionSource(context);
}

function bare(members: object): object {
  return Object.assign(Object.create(null), members);
}

const { floor, max, min, abs } = Math;
const GLOBALS = bare({ Math: bare({ floor, max, min, abs }), console: bare({ log: console.log }) });

const completion: Extension = autocompletion({
  icons: false,
  // Otherwise Enter at the end of a line would take a name that nobody chose.
  selectOnOpen: false,
  override: [completeLocal, completeMember, scopeCompletionSource(GLOBALS)],
});

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: [tags.number, tags.bool, tags.atom], color: "var(--literal)" },
  { tag: [tags.string, tags.regexp, tags.escape], color: "var(--string)" },
  { tag: [tags.typeName, tags.className], color: "var(--type)" },
  { tag: tags.comment, color: "var(--comment)" },
]);

const FOR_CODE: Extension = [
  typescriptLanguage,
  syntaxHighlighting(COLOURS),
  bracketMatching(),
  closeBrackets(),
  indentOnInput(),
  completion,
];

/** `batch` and the classroom would refuse a larger file. */
const withinLimit: Extension = EditorState.transactionFilter.of((change) => {
  if (!change.docChanged || new Blob([change.newDoc.toString()]).size <= MAX_SOURCE_BYTES) return change;
  notify(`That would make the file larger than ${MAX_SOURCE_BYTES / 1000} KB, so it was left out.`);
  return [];
});

const MOST_PARSE_MS = 2000;

/** Indents every line by its brackets, as one change that can be undone. Says whether any line moved. */
export function tidy(view: EditorView): boolean {
  forceParsing(view, view.state.doc.length, MOST_PARSE_MS);
  const { state } = view;
  const changes: ChangeSpec[] = [];
  indentRange(state, 0, state.doc.length).iterChanges((from, to, _from, _to, insert) => {
    // A string can go on after a backslash, and its spaces are part of it.
    if (syntaxTree(state).resolveInner(from, 0).name !== "String") changes.push({ from, to, insert });
  });
  if (changes.length > 0) view.dispatch({ changes, annotations: isolateHistory.of("full") });
  return changes.length > 0;
}

/** CodeMirror's own way out lasts two seconds, and fails if Escape closed a list or a selection. */
const escapeThenTab: Extension = EditorView.domEventObservers({
  keyup: ({ key }, view) => {
    if (key === "Escape") view.setTabFocusMode(Number.POSITIVE_INFINITY);
  },
  blur: (_, view) => view.setTabFocusMode(false),
});

/** The page scrolls only to follow the cursor. Otherwise each step would take a phone away from the board. */
const scrollAlone: Extension = EditorView.scrollHandler.of((view, { head }, { yMargin }) => {
  if (view.hasFocus && head === view.state.selection.main.head) return false;
  const { top, bottom } = view.lineBlockAt(head);
  const { scrollTop, clientHeight } = view.scrollDOM;
  const margin = Math.min(yMargin, clientHeight / 3);
  view.scrollDOM.scrollTop = Math.min(top - margin, Math.max(scrollTop, bottom + margin - clientHeight));
  return true;
});

export const KEYS_NOTE_ID = "editor-keys";

export function editorStateFor(path: string, text: string, more: Extension): EditorState {
  return EditorState.create({
    doc: text,
    extensions: [
      lineNumbers(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      history(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        "aria-label": path,
        "aria-describedby": KEYS_NOTE_ID,
        tabindex: "0",
      }),
      keymap.of([
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        { key: "Tab", run: acceptCompletion },
        indentWithTab,
        // Out of habit, students press this, and the browser would offer to save the page.
        { key: "Mod-s", run: () => true },
      ]),
      isSourcePath(path) ? FOR_CODE : [],
      escapeThenTab,
      scrollAlone,
      withinLimit,
      marks,
      more,
    ],
  });
}
