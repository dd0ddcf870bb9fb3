// Changes one case of a hand-written boards.yaml, and leaves every other line as it was typed.
// Each gives nothing if the file would not read as it should afterwards, as when two cases share a line.
import type { Prediction } from "@class2048/rules";
import type { Case } from "../grade/checks/check.ts";
import { PREDICTION_KEYS } from "./read-case.ts";
import { type ListedCase, readFixtures } from "./read-fixtures.ts";
import { caseLines, predictionLines, withCaseAdded } from "./write-case.ts";

const NOT_DATA = /^\s*(#|$)/;
const PLAIN_NAME = /^[\p{L}\d][\p{L}\d .'()-]*$/u;
/** Another item of a list, a key, or the end of the document. A row of a board may start with a dash too. */
const ENDS_CASE = /^\s*(-\s+[{"'A-Za-z]|["']?[A-Za-z][\w. ]*["']?:|```|\.\.\.\s*$)/;

function contentOf({ task, fields }: ListedCase, without: string[] = []): string {
  const kept = fields.filter(({ key }) => !without.includes(key.toLowerCase()));
  return JSON.stringify([task.id, kept.map(({ key, text }) => [key, text.trim().replace(/^\s+/gm, "")])]);
}

/** `edited`, if it has the same cases as `before`, but for the `changed` keys of the one at `at`. */
function checked(edited: string, before: ListedCase[], at?: number, changed?: string[]): string | undefined {
  const { listed, problems } = readFixtures(edited);
  const contents = (cases: ListedCase[]): string =>
    cases.map((each, index) => contentOf(each, index === at ? changed : [])).join();
  const isBroken = listed.length === 0 && problems.length > 0;
  return !isBroken && contents(listed) === contents(before) ? edited : undefined;
}

/** The indexes of the case's first line, and of the line after its last. */
function rangeOf(lines: string[], listed: ListedCase[], at: number): [start: number, end: number] {
  const startOf = ({ line }: ListedCase): number =>
    /^\s*-\s*$/.test(lines[line - 2] ?? "") ? line - 2 : line - 1;
  const lastField = listed[at].fields.at(-1)?.line ?? listed[at].line;
  const limit = at + 1 < listed.length ? startOf(listed[at + 1]) : lines.length;
  let end = lastField;
  for (let next = end; next < limit && !ENDS_CASE.test(lines[next]); next++)
    if (!NOT_DATA.test(lines[next])) end = next + 1;
  return [startOf(listed[at]), end];
}

function isComment(line: string): boolean {
  return line.trimStart().startsWith("#");
}

/** `at` is the case's index in `listed`. Comments on lines of their own stay. */
export function withCaseRemoved(text: string, at: number): string | undefined {
  const { listed } = readFixtures(text);
  const lines = text.split("\n");
  const [start, end] = rangeOf(lines, listed, at);
  const before = lines.slice(0, start);
  const after = [...lines.slice(start, end).filter(isComment), ...lines.slice(end)];
  // A function's name with no case left under it goes too, or each removal would leave one behind.
  const isListEmpty = !/^\s*-/.test(after.find((line) => !NOT_DATA.test(line)) ?? "");
  if (isListEmpty && /^\s*[\w.]+:\s*$/.test(before.at(-1) ?? "")) before.pop();
  if (before.at(-1)?.trim() === "" && after[0]?.trim() === "") before.pop();
  return checked([...before, ...after].join("\n"), listed.toSpliced(at, 1));
}

/** What comes before the case's first key, with its dash made a space. */
function indentOf(line: string): string {
  return line.match(/^[\s-]*/)?.[0].replace("-", " ") ?? "";
}

export function withCaseRenamed(text: string, at: number, typed: string): string | undefined {
  const { listed } = readFixtures(text);
  const name = typed.trim().replace(/\s+/g, " ");
  const spelt = PLAIN_NAME.test(name) ? name : JSON.stringify(name);
  const lines = text.split("\n");
  const field = listed[at].fields.find(({ key }) => key.toLowerCase() === "name");
  const index = (field ?? listed[at]).line - 1;
  const [head, tail] = [lines.slice(0, index), lines.slice(index).join("\n")];
  let renamed: string;
  if (field) {
    const colon = tail.indexOf(":", tail.indexOf(field.key)) + 1;
    const value = tail.slice(colon).replace(field.spelling, () => (field.spelling ? spelt : ` ${spelt}`));
    renamed = tail.slice(0, colon) + value;
  } else {
    renamed = tail.replace(/^[\s-]*\{?/, (start) =>
      start.endsWith("{") ? `${start}name: ${spelt}, ` : `${start}name: ${spelt}\n${indentOf(start)}`,
    );
  }
  const edited = [...head, renamed].join("\n");
  return readFixtures(edited).listed[at]?.name === name ? checked(edited, listed, at, ["name"]) : undefined;
}

/** Puts `prediction` in place of whatever the case predicted. */
export function withPrediction(text: string, at: number, prediction: Prediction): string | undefined {
  const { listed } = readFixtures(text);
  const { task, fields, line } = listed[at];
  const lines = text.split("\n");
  const [start, end] = rangeOf(lines, listed, at);
  const isOldPrediction = (index: number): boolean =>
    PREDICTION_KEYS.includes(fields.findLast((field) => field.line <= index + 1)?.key.toLowerCase() ?? "");
  const kept = lines
    .slice(start, end)
    .filter((each, index) => isComment(each) || !isOldPrediction(start + index));
  const added = predictionLines(task, prediction).map((each) => indentOf(lines[line - 1]) + each);
  const edited = [...lines.slice(0, start), ...kept, ...added, ...lines.slice(end)].join("\n");
  return checked(edited, listed, at, PREDICTION_KEYS);
}

/** Adds a case after its function's last, or else in a new list, under a name that no other has: "board 3". */
export function withPredictedCase(text: string, given: Case, prediction: Prediction): string | undefined {
  const { listed } = readFixtures(text);
  const names = listed.filter(({ task }) => task.id === given.task.id).map(({ name }) => name);
  let number = names.length + 1;
  while (names.includes(`board ${number}`)) number++;
  const name = `board ${number}`;
  const added = readFixtures(withCaseAdded("", name, given, prediction)).listed;
  const inNewList = checked(withCaseAdded(text, name, given, prediction), [...listed, ...added]);
  const last = listed.findLastIndex(({ task }) => task.id === given.task.id);
  if (last === -1) return inNewList;
  const lines = text.split("\n");
  const [start, end] = rangeOf(lines, listed, last);
  const indent = lines[start].match(/^\s*/)?.[0];
  const inserted = caseLines(name, given, prediction).map((line) => indent + line);
  const inSameList = lines.toSpliced(end, 0, "", ...inserted).join("\n");
  return checked(inSameList, listed.toSpliced(last + 1, 0, ...added)) ?? inNewList;
}

/** Adds, as they were typed, the cases of `other` that neither `text` nor any of the `old` files has under any name. */
export function withNewCases(text: string, other: string, old: string[]): string | undefined {
  const unnamed = (each: ListedCase): string => contentOf(each, ["name"]);
  const known = new Set([text, ...old].flatMap((each) => readFixtures(each).listed.map(unnamed)));
  const [{ listed }, lines] = [readFixtures(other), other.split("\n")];
  const added = listed.filter((each) => !known.has(unnamed(each)));
  if (added.length === 0) return text;
  const lists = added.map((each) =>
    [`${each.task.id}:`, ...lines.slice(...rangeOf(lines, listed, listed.indexOf(each)))].join("\n"),
  );
  return checked(`${[text.trimEnd(), ...lists].join("\n\n")}\n`, [...readFixtures(text).listed, ...added]);
}
