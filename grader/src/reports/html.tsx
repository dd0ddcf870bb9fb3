// The instructor's report on the whole class.
import { capitalise, list } from "@class2048/common";
import type { VNode } from "preact";
import { BoardsView } from "../core/present/finding-view.tsx";
import type { GroupResult, Problem, Report } from "../core/record.ts";
import { type CommonMistake, commonMistakes } from "./common-mistakes.ts";
import { FunctionView, htmlPage, LEGEND, StatusLabel } from "./html-page.tsx";
import { writtenNotes } from "./notes.ts";
import { closingLine, functionLabel, groupName, points } from "./summary.ts";

const MOST_MISTAKES = 10;

function groupRow(group: GroupResult, at: number): VNode {
  return (
    <tr>
      <td>
        <a href={`#work${at}`}>{groupName(group)}</a>
      </td>
      <td>
        <StatusLabel status={group.status} />
      </td>
      <td class="points">{points(group)}</td>
      <td>
        {group.functions
          .filter((each) => each.status !== "pass")
          .map(functionLabel)
          .join(", ")}
      </td>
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

function teamName(group: GroupResult): string {
  return group.sender?.names.join(" & ") || (group.submission ?? groupName(group));
}

function mistakeItem({ mistake, makers, outOf, functions, example }: CommonMistake): VNode {
  return (
    <li>
      <b>{capitalise(mistake)}</b>{" "}
      <small>{`${makers.length} of ${outOf} with ${list(functions, "or")}: ${list(makers.map(teamName))}`}</small>
      <p>{`For example: ${example.message} ${example.hint}`}</p>
      <BoardsView {...example} />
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
      {group.functions.map((each) => (
        <FunctionView key={each.name} result={each} />
      ))}
      {notes && <h4>Notes</h4>}
      {notes && <pre>{notes}</pre>}
    </section>
  );
}

export function toHtml(report: Report): string {
  const { source, groups, problems } = report;
  const mistakes = commonMistakes(groups).slice(0, MOST_MISTAKES);
  return htmlPage(
    `2048 report: ${source}`,
    <>
      <h1>
        2048 report <small>{source}</small>
      </h1>
      <p>{closingLine(report)}</p>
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
      {mistakes.length > 0 && <h2>Most common mistakes</h2>}
      <ol>{mistakes.map(mistakeItem)}</ol>
      {groups.length > 0 && <h2>In detail</h2>}
      {LEGEND}
      {groups.map(groupSection)}
    </>,
  );
}
