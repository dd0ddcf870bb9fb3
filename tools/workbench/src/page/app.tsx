import { Notices } from "@class2048/page-kit";
import { groupWithId } from "@class2048/rules";
import { render, type VNode } from "preact";
import { useLayoutEffect, useReducer } from "preact/hooks";
import { Chooser } from "./chooser.tsx";
import { assignments } from "./context.ts";
import { onDraftChange } from "./drafts/drafts.ts";
import type { HandIn } from "./toolbar.tsx";
import { Workbench } from "./workbench.tsx";

/** The task is in the address, as in #4, so that a reload stays on it. */
function App({ HandIn }: { HandIn?: HandIn }): VNode {
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  useLayoutEffect(() => {
    addEventListener("hashchange", redraw);
    onDraftChange(() => redraw(undefined));
  }, []);
  const assignment = assignments.find(({ groupId }) => location.hash === `#${groupId}`);
  document.title = `${assignment ? `${groupWithId(assignment.groupId).title} · ` : ""}2048 workbench`;
  return (
    <>
      {assignment ? (
        <Workbench key={assignment.groupId} assignment={assignment} HandIn={HandIn} />
      ) : (
        <Chooser />
      )}
      <Notices />
    </>
  );
}

export function startWorkbench(HandIn?: HandIn): void {
  const page = document.getElementById("page") as HTMLElement;
  page.replaceChildren();
  render(<App HandIn={HandIn} />, page);
}
