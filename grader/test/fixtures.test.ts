import { decodeText } from "@class2048/common";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readFixtures } from "../src/core/intake/read-fixtures.ts";

const file = (board) => `moveRight:\n  - name: a case\n    board:${board}\n`;

test.each([
  ["a text block", " |\n      2 .\n      16 4"],
  ["right-aligned rows", " |\n       2  .\n      16  4"],
  ["no bar and no indent", "\n2\t-\n16\t4"],
  ["one line", " 2 _ / 16 4  # a comment"],
  ["JSON", " [[2, 0], [16, 4]]"],
  ["a YAML list", "\n      - [2, 0]\n      - [16, 4]"],
  ["a quoted string", ' "2 0\\n16 4"'],
  ["printGrid's output", " |\n=============\n|   2 |     |\n=============\n|  16 |   4 |\n============="],
])("reads a board written as %s, also with CRLF and a BOM", (_, board) => {
  const text = decodeText(Buffer.from(`\uFEFF${file(board).replaceAll("\n", "\r\n")}`));
  expect(readFixtures(text)).toMatchObject({
    problems: [],
    cases: [
      {
        name: "a case",
        grid: [
          [2, 0],
          [16, 4],
        ],
      },
    ],
  });
});

test.each([
  [file(" |\n      2 .\n      4"), 5, /row 1 has 1 cell/],
  [file(" |\n      2 .\n      6 ."), 5, /6 is not a tile/],
  [
    file(" 2 . / . .\n    expected: 2 . / . ."),
    4,
    /expects row 0 to be \[2 \.\], but by the rules it is \[\. 2\]/,
  ],
  [file(" 2 . / . .\n    expectd: 2"), 4, /has no "expectd"/],
  [file(" 2 . / . .\n    board: 2 . / . ."), 4, /twice/],
  ["moveRigth:\n  - board: 2 . / . .", 1, /Did you mean moveRight/],
  ["isOver:\n  - board: 2 2 / 4 8\n    expected: yes", 3, /the answer is false/],
  ["lab.moveTo:\n  - board: 2 2 / 4 8\n    from: [0, 0]", 2, /needs "to:"/],
  ["version: 2\n", 1, /format version 2/],
  ["moveRight:\n  - name: a: b", 2, /not valid YAML/],
])("names the line and the cause in %j", (text, line, cause) => {
  const { problems } = readFixtures(text);
  expect(problems).toMatchObject([{ line }]);
  expect(problems[0].message).toMatch(cause);
});

test("tabs, non-breaking spaces and a Markdown fence do no harm", () => {
  const text = "```yaml\nmoveRight:\n\t- name:\u00a0a case\n\t\tboard: |\n\t\t\t2 .\n\t\t\t. .\n```\n";
  expect(readFixtures(text)).toMatchObject({ problems: [], cases: [{ name: "a case" }] });
});

test("any text gives cases or problems, and never an exception", () => {
  const piece = fc.oneof(
    fc.constantFrom(
      "moveRight:",
      "lab.moveTo:",
      "\n",
      "\n  - ",
      "\n    ",
      "board: ",
      "expected: ",
      "from: ",
      "2 . / . 4",
      "[",
      "*a",
      "&a",
      "|",
    ),
    fc.string(),
  );
  const property = fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
    for (const { line } of readFixtures(pieces.join("")).problems) expect(line).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 2048, numRuns: 1000 });
});
