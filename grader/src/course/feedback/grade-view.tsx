// How a grade came about, in the same words for the student and the instructor.
import { list } from "@class2048/common";
import type { VNode } from "preact";
import { points } from "../../reports/summary.ts";
import type { Grade } from "../gradebook/doubts.ts";
import type { Outcome, Step } from "../gradebook/make-grades.ts";

export interface GradeStory {
  /** Missing while it is in doubt. */
  grade?: Grade;
  outOf: number;
  steps: [what: string, grade: Grade][];
  comments: string[];
}

export function storyOf({ grade, steps, comments, claims }: Outcome, outOf: number): GradeStory {
  const missing = claims.flatMap((claim) => claim.missing.map(({ id }) => `task ${id}`));
  const words = (step: Step, at: number): string => {
    const change = Math.round((Number(step.grade) - Number(steps[at - 1]?.grade)) * 100) / 100;
    const signed = change > 0 ? `+${change}` : `−${-change}`;
    if (step.kind === "work")
      return `The code earned ${points(step)} points${missing.length > 0 ? `, with 0 for ${list(missing)}, not handed in` : ""}`;
    if (step.kind === "late") return change ? `Late: ${signed}` : "Late, with nothing taken off";
    if (step.kind === "cap") return "The highest grade that can be given";
    return step.kind === "change" && step.change.add !== undefined
      ? `Adjusted by the instructor: ${signed}`
      : "Set by the instructor";
  };
  return {
    grade,
    outOf,
    comments,
    steps: grade === undefined ? [] : steps.map((step, at) => [words(step, at), step.grade]),
  };
}

export function gradeText({ grade, outOf }: Pick<GradeStory, "grade" | "outOf">): string {
  return grade === undefined ? "not decided yet" : grade === "EX" ? "excused" : `${grade}/${outOf}`;
}

export function GradeView({ steps, comments, outOf }: GradeStory): VNode {
  return (
    <>
      <table class="steps">
        {steps.map(([what, grade]) => (
          <tr key={what}>
            <td>{what}</td>
            <td class="points">{gradeText({ grade, outOf })}</td>
          </tr>
        ))}
      </table>
      {comments.map((comment) => (
        <p key={comment} class="comment">
          <b>Comment:</b> {comment}
        </p>
      ))}
    </>
  );
}
