// The page that goes back to whoever handed a submission in.

import { studentsCommandLine } from "@class2048/common";
import type { VNode } from "preact";
import { FilesView } from "../../core/present/code-view.tsx";
import { UNTRANSLATED } from "../../core/present/small-board.tsx";
import { type Finding, type Sender, sumOf } from "../../core/record.ts";
import { STEPS_OFFER } from "../../reports/finding-text.ts";
import { functionViews, htmlPage, LEGEND } from "../../reports/html-page.tsx";
import { groupName, points } from "../../reports/summary.ts";
import { writeTryArguments } from "../../workspace/try-command.ts";
import type { Detailed } from "../batch/detail.ts";
import { type GradeStory, GradeView, gradeText } from "./grade-view.tsx";

/** All that a page is drawn from, so that nothing of anyone else's can reach it. */
export interface Feedback {
  submission: string;
  sender?: Sender;
  groups: Detailed[];
  /** Why it, or a part of it, was not graded. */
  causes: string[];
  story?: GradeStory;
  /** It waits for a decision, and goes into no zip. */
  isHeld?: boolean;
}

export const FEEDBACK_TITLE = "2048 feedback: ";

/** Canvas shows an uploaded file under the name of the student's own, so this page may open in an editor. */
const CANVAS_PREFACE = `<!--

  This is your feedback, as a web page. To read it, rename this file to feedback.html and open it.

-->
`;

/** The finding's own command is for the instructor's copy and way of starting us. */
function commandFor(finding: Finding): VNode | null {
  if (!finding.case) return null;
  return (
    <details>
      <summary>
        <small>If you work in a terminal</small>
      </summary>
      <pre {...UNTRANSLATED}>{studentsCommandLine(["try", ...writeTryArguments(finding.case)])}</pre>
      <small>Run it in your copy (with npm.cmd in Windows PowerShell). {STEPS_OFFER}</small>
    </details>
  );
}

function groupSection(group: Detailed): VNode {
  return (
    <section>
      <h3>
        {groupName({ ...group, submission: undefined })} <small>{points(group)}</small>
      </h3>
      {functionViews(group, commandFor)}
      <FilesView files={group.detail?.files} functions={group.functions} />
    </section>
  );
}

function causeSection(cause: string): VNode {
  return (
    <section>
      <h3 class="error">! Not graded</h3>
      <p>{cause}</p>
      <p>Ask your instructor about handing it in again.</p>
    </section>
  );
}

export function feedbackPage({ submission, sender, groups, causes, story }: Feedback): string {
  const score = sumOf(groups.map((group) => group.score));
  const maxScore = sumOf(groups.map((group) => group.maxScore));
  return htmlPage(
    FEEDBACK_TITLE + submission,
    <>
      <h1>2048 feedback</h1>
      <p>
        <small>{submission}</small>
      </p>
      {story && <h2>{`Your grade: ${gradeText(story)}`}</h2>}
      {story && <GradeView {...story} />}
      {!story && groups.length > 0 && (
        <p>
          <b>{points({ score, maxScore })} points</b> for the code. Your grade on the course site may be
          scaled or adjusted.
        </p>
      )}
      {groups.some(({ status }) => status !== "pass") && (
        <p>
          <b>What next:</b> each rubric line with a ✗ opens to show why. Then open the workbench, press{" "}
          <b>Open</b> and choose what you handed in. It finds the first mistake again, and lets you step
          through your code on that board.
        </p>
      )}
      {LEGEND}
      {causes.map(causeSection)}
      {groups.map(groupSection)}
    </>,
    sender?.site === "canvas" ? CANVAS_PREFACE : undefined,
  );
}
