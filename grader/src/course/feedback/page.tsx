// The page that goes back to whoever handed a submission in.

import { studentsCommandLine } from "@class2048/common";
import type { VNode } from "preact";
import { UNTRANSLATED } from "../../core/present/small-board.tsx";
import { type Finding, type GroupResult, type Sender, sumOf } from "../../core/record.ts";
import { STEPS_OFFER } from "../../reports/finding-text.ts";
import { functionViews, htmlPage, LEGEND } from "../../reports/html-page.tsx";
import { groupName, points } from "../../reports/summary.ts";
import { writeTryArguments } from "../../workspace/try-command.ts";

/** All that a page is drawn from, so that nothing of anyone else's can reach it. */
export interface Feedback {
  submission: string;
  sender?: Sender;
  groups: GroupResult[];
  /** Why it, or a part of it, was not graded. */
  causes: string[];
}

/** Canvas shows an uploaded file under the name of the student's own, so this page may open in an editor. */
const CANVAS_PREFACE = `<!--

  This is your feedback, as a web page. To read it, rename this file to feedback.html and open it.

-->
`;

/** The finding's own command is for the instructor's copy and way of starting us. */
function commandFor(finding: Finding): VNode | null {
  if (!finding.case) return null;
  return (
    <>
      <p>
        <b>Try:</b> run this in your copy (with npm.cmd in Windows PowerShell).
      </p>
      <pre {...UNTRANSLATED}>{studentsCommandLine(["try", ...writeTryArguments(finding.case)])}</pre>
      <p>
        <small>{STEPS_OFFER}</small>
      </p>
    </>
  );
}

function groupSection(group: GroupResult): VNode {
  return (
    <section>
      <h3>
        {groupName({ ...group, submission: undefined })} <small>{points(group)}</small>
      </h3>
      {functionViews(group, commandFor)}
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

export function feedbackPage({ submission, sender, groups, causes }: Feedback): string {
  const score = sumOf(groups.map((group) => group.score));
  const maxScore = sumOf(groups.map((group) => group.maxScore));
  return htmlPage(
    `2048 feedback: ${submission}`,
    <>
      <h1>2048 feedback</h1>
      <p>
        <small>{submission}</small>
      </p>
      {groups.length > 0 && (
        <p>
          <b>{points({ score, maxScore })} points</b> for the code. Your grade on the course site may be
          scaled or adjusted.
        </p>
      )}
      {LEGEND}
      {causes.map(causeSection)}
      {groups.map(groupSection)}
    </>,
    sender?.site === "canvas" ? CANVAS_PREFACE : undefined,
  );
}
