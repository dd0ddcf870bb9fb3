// The instructor's page: open questions, then all that lies behind each grade.
import { count, list } from "@class2048/common";
import type { VNode } from "preact";
import { FilesView } from "../../core/present/code-view.tsx";
import { BoardsView, FindingView, RubricView } from "../../core/present/finding-view.tsx";
import { UNTRANSLATED } from "../../core/present/small-board.tsx";
import type { Report } from "../../core/record.ts";
import { lossesView } from "../../reports/html.tsx";
import { functionViews, htmlPage, LEGEND } from "../../reports/html-page.tsx";
import { writtenNotes } from "../../reports/notes.ts";
import { functionLabel, groupName, points } from "../../reports/summary.ts";
import { GradeView, gradeText, storyOf } from "../feedback/grade-view.tsx";
import { type Gradebook, summaryOf } from "../gradebook/gradebook.ts";
import { countedIn, type Outcome, teamsKey } from "../gradebook/make-grades.ts";
import { indexBy, unique } from "../gradebook/names.ts";
import { type Question, questionText } from "../gradebook/questions.ts";
import type { Graded, HandIn } from "../gradebook/read-results.ts";
import { remarksFor } from "../gradebook/remarks.ts";
import { labelOf, type Student } from "../gradebook/roster.ts";
import { sameLabs } from "./same-code.ts";

export const REVIEW_TITLE = "2048 review: ";

const link = (student: Student): VNode => <a href={`#row${student.row}`}>{labelOf(student)}</a>;
const links = (students: Student[]): VNode[] =>
  students.map((each, at) => (
    <>
      {at > 0 && ", "}
      {link(each)}
    </>
  ));

function resultView(result: Graded, note: string, isOpen: boolean): VNode {
  const { detail, handIn, sender } = result;
  const notes = writtenNotes(result.notes);
  const passing = result.functions.filter(({ status }) => status === "pass");
  const facts = [points(result), sender?.isLate && "late", sender?.submittedAt, note].filter(Boolean);
  return (
    <details class="work" open={isOpen}>
      <summary>
        <b>{groupName({ ...result, submission: handIn.label })}</b> {facts.join(" · ")}
      </summary>
      {functionViews(result)}
      {passing.length > 0 && (
        <details>
          <summary>The rubric of each function that passes</summary>
          {passing.map((each) => (
            <>
              <h4>{functionLabel(each)}</h4>
              <RubricView result={each} show={(finding) => <FindingView finding={finding} />} />
            </>
          ))}
        </details>
      )}
      {detail?.hidden.map((failure) => (
        <div class="finding">
          <h4>{`Hidden board${failure.name ? ` "${failure.name}"` : ""}: ${failure.call} is wrong`}</h4>
          <BoardsView {...failure} />
        </div>
      ))}
      <FilesView files={detail?.files} functions={result.functions} />
      {notes && <h4>Notes</h4>}
      {notes && <pre>{notes}</pre>}
    </details>
  );
}

function handInViews(handIns: HandIn[], shown: (result: Graded) => boolean, counted: Graded[]): VNode[] {
  return handIns.flatMap(({ label, problem, results }) => [
    ...(problem ? [<p class="error">{`${label} was not graded. ${problem.cause}`}</p>] : []),
    ...results
      .filter(shown)
      .map((each) => resultView(each, counted.includes(each) ? "" : "not counted", counted.includes(each))),
  ]);
}

function teamSection(members: Outcome[], outOf: number): VNode {
  const claims = members.flatMap((each) => each.claims);
  const counted = countedIn(claims);
  const handIns = unique([
    ...claims.flatMap((claim) => claim.handIns),
    ...counted.map(({ handIn }) => handIn),
  ]);
  const isOwn = (result: Graded): boolean =>
    counted.length === 0 || counted.some(({ id }) => id === result.id);
  const labels = unique(claims.map(({ team }) => team.label).filter(Boolean));
  return (
    <section>
      {labels.length > 0 && <h3>{list(labels)}</h3>}
      {members.map((outcome) => (
        <div id={`row${outcome.student.row}`}>
          <h3>
            {labelOf(outcome.student)} <small>{finalText(outcome, outOf)}</small>
          </h3>
          <GradeView {...storyOf(outcome, outOf)} />
        </div>
      ))}
      {handInViews(handIns, isOwn, counted)}
    </section>
  );
}

function finalText({ grade, doubts }: Outcome, outOf: number): string {
  return grade === undefined && doubts.length === 0 ? "skipped" : gradeText({ grade, outOf });
}

function studentRow(outcome: Outcome, outOf: number): VNode {
  const { student, claims, isLate, doubts } = outcome;
  return (
    <tr>
      <td>{link(student)}</td>
      <td>{claims.map(({ team }) => team.label).join(", ")}</td>
      <td class="points">{doubts.length === 0 && countedIn(claims).map(points).join(" + ")}</td>
      <td>{isLate && "late"}</td>
      <td class={doubts.length > 0 ? "status error" : "status"}>{finalText(outcome, outOf)}</td>
    </tr>
  );
}

function questionItem(question: Question): VNode {
  const { line, students, handIn } = question;
  return (
    <li>
      <p>
        {students.length > 0 && <b>No grade for {links(students)}. </b>}
        {questionText({ ...question, students: [] })}
      </p>
      {line && <pre {...UNTRANSLATED}>{line}</pre>}
      {handIn && handInViews([handIn], () => true, [])}
    </li>
  );
}

export function reviewPage(book: Gradebook, { source, rules, seed }: Report): string {
  const { outcomes, questions, column } = book;
  const remarks = [...book.advice, ...remarksFor(book)];
  const alike = sameLabs(outcomes);
  const byTeams = indexBy(outcomes, (outcome) => [teamsKey(outcome)]);
  return htmlPage(
    REVIEW_TITLE + source,
    <>
      <h1>
        2048 review <small>{source}</small>
      </h1>
      <p>
        {summaryOf(book)} <b>For you alone:</b> this page has everyone's work and grade, and the hidden
        boards.
      </p>
      <h2>{questions.length > 0 ? count(questions.length, "open question") : "No open questions"}</h2>
      {questions.length > 0 && (
        <p>
          Under each is the likely answer, which is ready in adjust.yaml. There, remove its # and change it if
          it is wrong. Then run the command again.
        </p>
      )}
      <ol class="questions">{questions.map(questionItem)}</ol>
      {alike.length > 0 && <h2>The same code</h2>}
      {alike.length > 0 && (
        <p>These labs differ only in spacing and comments. No grade was changed for that.</p>
      )}
      <ul>
        {alike.map((some) => (
          <li>{links(some.map(({ student }) => student))}</li>
        ))}
      </ul>
      <h2>Grades</h2>
      <table class="results">
        <thead>
          <tr>
            {["Student", outcomes[0]?.claims[0]?.team.label === "" ? "" : "Team", "Code", "", "Grade"].map(
              (title) => (
                <th>{title}</th>
              ),
            )}
          </tr>
        </thead>
        {outcomes.map((outcome) => studentRow(outcome, column.outOf))}
      </table>
      {remarks.length > 0 && <h2>To know</h2>}
      <ul>
        {remarks.map((remark) => (
          <li>{remark}</li>
        ))}
      </ul>
      {lossesView(countedIn(outcomes.flatMap(({ claims }) => claims)))}
      <h2>Each student's work</h2>
      {LEGEND}
      {[...byTeams.values()].map((members) => teamSection(members, column.outOf))}
      <p>
        <small>{`Seed ${seed}.${rules ? ` class2048 ${rules.kit}, rules ${rules.fingerprint}.` : ""}`}</small>
      </p>
    </>,
  );
}
