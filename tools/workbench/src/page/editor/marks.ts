import type { Location, Spot } from "@class2048/sandbox/core";
import { type Range, StateEffect, type StateEffectType, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** A finding or a step. */
export interface Place {
  location?: Location;
  spot?: Spot;
  /** The student asked for the editor, so the page scrolls to it. */
  showsEditor?: boolean;
}

/** How the results point at lines in the editor. */
export interface Pointing {
  onFault: (place: Place | undefined) => void;
  onVisit: (place: Place | undefined) => void;
}

/** By the name of their class in the style sheet. */
type Marks = Record<string, Place | undefined>;

export const setMarks: StateEffectType<Marks> = StateEffect.define();

function decorationsFor(doc: Text, name: string, { location, spot }: Place = {}): Range<Decoration>[] {
  if (!location || location.line < 1 || location.line > doc.lines) return [];
  const { from, to } = doc.line(location.line);
  const line = Decoration.line({ class: `${name}-line` }).range(from);
  const start = from + Math.max(0, (spot?.column ?? 1) - 1);
  const end = Math.min(to, start + (spot?.length ?? 0));
  return start < end ? [line, Decoration.mark({ class: `${name}-spot` }).range(start, end)] : [line];
}

/** An edit takes the marks away. */
export const marks: StateField<DecorationSet> = StateField.define({
  create: () => Decoration.none,
  update: (old, { effects, docChanged, newDoc }) => {
    const wanted: Marks | undefined = effects.find((effect) => effect.is(setMarks))?.value;
    if (!wanted) return docChanged ? Decoration.none : old;
    return Decoration.set(
      Object.entries(wanted).flatMap(([name, place]) => decorationsFor(newDoc, name, place)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});
