// adjust.yaml is the instructor's file. Only the open questions in it are ours to rewrite.
import { oneLine, wrap } from "@class2048/common";
import { type Question, questionText } from "../gradebook/questions.ts";

const NEW_FILE = `# Your decisions for this assignment, one on each line. They are kept from run to run. Some examples:
#   late: -10%  |  attempts: latest  |  student NAME: +2  |  team LABEL: 80%  |  comment NAME: Neat loop.
# A grade may also be excused, skip, late or on time.
version: 1
`;

/** A question, and the answer under it if that still has its #. */
const OFFER = /(^\n)?(^#\? .*\n)+(^#(?!\?).*\n)?/gm;
const WIDTH = 100;

function offer(question: Question): string {
  const lines = wrap(oneLine(questionText(question)), WIDTH).map((line) => `#? ${line}\n`);
  return `\n${lines.join("")}# ${question.line}\n`;
}

export function withQuestions(text: string, questions: Question[]): string {
  const kept = `${`${text.trim() ? text : NEW_FILE}\n`.replace(OFFER, "").trimEnd()}\n`;
  // One answer, such as "attempts: latest", may settle several questions.
  const byLine = new Map(questions.toReversed().map((question) => [question.line, question]));
  return (
    kept +
    questions
      .filter((each) => each.line && byLine.get(each.line) === each)
      .map(offer)
      .join("")
  );
}
