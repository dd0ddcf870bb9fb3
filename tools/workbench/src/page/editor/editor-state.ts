import { notify } from "@class2048/page-kit";
import { isSourcePath, MAX_SOURCE_BYTES } from "@class2048/sandbox/core";
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { completion } from "./complete.ts";
import { marks } from "./marks.ts";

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

/** Tab is left to the browser, so that it always leads out of the editor. */
export function editorStateFor(path: string, text: string, more: Extension): EditorState {
  return EditorState.create({
    doc: text,
    extensions: [
      lineNumbers(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      history(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": path, tabindex: "0" }),
      keymap.of([
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        // Out of habit, students press this, and the browser would offer to save the page.
        { key: "Mod-s", run: () => true },
      ]),
      isSourcePath(path) ? FOR_CODE : [],
      withinLimit,
      marks,
      more,
    ],
  });
}
