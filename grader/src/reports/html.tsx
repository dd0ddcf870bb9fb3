// The instructor's report on the whole class.
import { list } from "@class2048/common";
import type { VNode } from "preact";
import { BoardsView } from "../core/present/finding-view.tsx";
import type { GroupResult, Problem, Report } from "../core/record.ts";
import { type CommonLoss, commonLosses } from "./common-losses.ts";
import { functionViews, htmlPage, LEGEND, StatusLabel } from "./html-page.tsx";
import { writtenNotes } from "./notes.ts";
import { closingLine, functionLabel, groupName, points } from "./summary.ts";

/** Only the most common losses are shown with a board. */
const MOST_EXAMPLES = 8;

function groupRow(group: GroupResult, at: number): VNode {
  const notRight = group.functions.filter((each) => each.status !== "pass");
  return (
    <tr>
      <td>
        <a href={`#work${at}`}>{groupName(group)}</a>
      </td>
      <td>
        <StatusLabel status={group.status} />
      </td>
      <td class="points">{points(group)}</td>
      <td>{notRight.map(functionLabel).join(", ")}</td>
    </tr>
  );
}

function problemRow({ submission, cause }: Problem): VNode {
  return (
    <tr>
      <td>{submission}</td>
      <td class="status error">! not graded</td>
      <td colSpan={2}>{cause}</td>
    </tr>
  );
}

function lossItem({ line, functions, count, outOf, example }: CommonLoss, at: number): VNode {
  const shown = at < MOST_EXAMPLES && example;
  return (
    <li>
      <b>{`${count} of ${outOf}`}</b> {`${list(functions, "or")}: ${line}`}
      {shown && <p>{shown.call !== functions[0] && <small>{shown.call}</small>}</p>}
      {shown && <BoardsView {...shown} />}
    </li>
  );
}

function groupSection(group: GroupResult, at: number): VNode {
  const notes = writtenNotes(group.notes);
  return (
    <section id={`work${at}`}>
      <h3>
        {groupName(group)} <small>{points(group)}</small>
      </h3>
      {functionViews(group)}
      {notes && <h4>Notes</h4>}
      {notes && <pre>{notes}</pre>}
    </section>
  );
}

export function lossesView(groups: GroupResult[]): VNode {
  const losses = commonLosses(groups);
  return (
    <>
      {losses.length > 0 && <h2>Where points were lost</h2>}
      <ol class="losses">{losses.map(lossItem)}</ol>
    </>
  );
}

export function toHtml(report: Report): string {
  const { source, groups, problems } = report;
  return htmlPage(
    `2048 report: ${source}`,
    <>
      <h1>
        2048 report <small>{source}</small>
      </h1>
      <p>{closingLine(report)}</p>
      {lossesView(groups)}
      <h2>Results</h2>
      <table class="results">
        <thead>
          <tr>
            {[problems ? "Submission" : "Group", "Status", "Points", "Not yet right"].map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        {groups.map(groupRow)}
        {problems?.map(problemRow)}
      </table>
      {groups.length > 0 && <h2>In detail</h2>}
      {LEGEND}
      {groups.map(groupSection)}
    </>,
  );
}
