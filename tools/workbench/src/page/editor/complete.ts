// Completes names only. Snippets would write a beginner's loop for them.
import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import { localCompletionSource, scopeCompletionSource } from "@codemirror/lang-javascript";
import { syntaxTree } from "@codemirror/language";
import type { Extension } from "@codemirror/state";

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

export const completion: Extension = autocompletion({
  icons: false,
  // Otherwise Enter at the end of a line would take a name that nobody chose.
  selectOnOpen: false,
  override: [completeLocal, completeMember, scopeCompletionSource(GLOBALS)],
});
