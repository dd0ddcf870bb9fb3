import { run, tempFolder, writeFiles } from "@class2048/test-kit";
import { describe, expect, test } from "vitest";
import { gradebook, group, lab } from "./run-gradebook.ts";

const CLASS = [group("1", 10), group("4", 2.5)];

describe("rosters as spreadsheets save them", () => {
  const clean = 'Name,ID number,Group\n"Šample, Zoë",007,1\nAda Example,012,4\n';
  test.each([
    ["clean", clean],
    ["UTF-8 with a BOM and CRLF", `\uFEFF${clean.replaceAll("\n", "\r\n")}`],
    [
      "UTF-16 with tabs",
      Buffer.from("\uFEFFName\tID number\tGroup\nŠample, Zoë\t007\t1\nAda Example\t012\t4", "utf16le"),
    ],
    [
      "Windows-1252 with semicolons",
      Buffer.from("sep=;\nNAME;id number;GROUP\n\x8Aample, Zoë;007;1\nAda Example;012;4", "latin1"),
    ],
    ["title, blank and total rows", `Students,,\nFall term\n\n${clean},,\nTotal,,2\n`],
    [
      "typed by hand",
      'Group #, Name, ID number\nGroup 1, "Šample, Zoë", ="007"\n group4-combine-right , Ada Example, \'012',
    ],
  ])("%s", async (_, roster) => {
    const { code, rows } = await gradebook(roster, CLASS);
    expect(rows.slice(2)).toEqual([
      ["Šample, Zoë", "", "007", "", "", "10"],
      ["Ada Example", "", "012", "", "", "2.5"],
    ]);
    expect(code).toBe(0);
  });

  test("names and groups with no header", async () => {
    expect((await gradebook("Ada Example,4\nBo Sample,Team 01", CLASS)).grades).toEqual(["2.5", "10"]);
  });

  test("a Moodle export gives a Moodle file, without a row that would fail it", async () => {
    const roster =
      "First name,Surname,Email address,Groups,Group\nAda,Example,a@example.edu,Tuesday,4\nBo,Sample,,,1";
    const { rows, stderr } = await gradebook(roster, CLASS);
    expect(rows).toEqual([
      ["Name", "Email address", "2048 groups"],
      ["Ada Example", "a@example.edu", "2.5"],
    ]);
    expect(stderr).toContain("Left out Bo Sample");
  });

  test.each([
    ["PK\x03\x04\0\0", "save it as CSV"],
    ["", "no header row"],
    ["Name,Group\n", "no students"],
    ["Name\nAda Example", 'no "Group" column'],
    ['Name,Group\n"Ada,1\nBo,4', "row 2: a quote"],
  ])("%j is refused", async (roster, message) => {
    const { code, stdout, stderr } = await gradebook(roster, CLASS);
    expect([code, stdout, stderr]).toEqual([2, "", expect.stringContaining(message)]);
  });
});

describe("by group", () => {
  test("whoever is in doubt is named and left out, and a real 0 is named too", async () => {
    const roster =
      "Name,Group\nNo Group,\nOdd Group,4b\nNo Work,2\nTwo Rows,1\ntwo rows,4\nComma, Bare,1\n=Zero(),5";
    const { code, rows, grades, stderr } = await gradebook(roster, [...CLASS, group("5", 0)]);
    expect(grades).toEqual(["0"]);
    for (const line of [
      /No Group.*no group/,
      /Odd Group.*4b/,
      /No Work.*task 2/,
      /Two Rows.*two rows.*rows 5 and 6/,
      /Comma.*more cells/,
      /^0 for =Zero/m,
    ])
      expect(stderr).toMatch(line);
    expect(rows.at(-1)[0]).toBe("'=Zero()");
    expect(code).toBe(1);
  });

  test("a group's own submission beats the copy in another group's clone", async () => {
    const groups = [
      group("1", 3, "group4"),
      group("1", 9, "Ada Example.zip"),
      group("2", 1, "group4"),
      group("3", 1, "group3"),
      group("3", 2, "team 3"),
    ];
    const problems = [{ submission: "team-2.zip", cause: "It is damaged." }];
    const { grades, stderr } = await gradebook(
      "Name,Group\nAda Example,1\nBo Sample,2\nCy Madeup,3",
      groups,
      { problems },
    );
    expect(grades).toEqual(["9"]);
    expect(stderr).toMatch(/group3 has 1\/10 and team 3 has 2\/10.*team-2.zip was not graded/s);
  });

  test("a grade that rests on another group's copy, or on an older file, is asked about", async () => {
    const groups = [group("2", 10, "group2.zip"), group("4", 2.5, "group2.zip"), group("5", 1, "group5.zip")];
    const problems = [{ submission: "group5-final.zip", cause: "It is damaged." }];
    const { grades, stderr } = await gradebook("Name,Group\nAda,2\nBo,4\nCy,5", groups, { problems });
    expect(grades).toEqual(["10"]);
    expect(stderr).toMatch(
      /Bo.*a version elsewhere.*\n +team 4: 2.5 for now\n.*Cy.*group5-final.zip could not be graded/,
    );
  });

  test("full marks are the same for a group with fewer points to earn", async () => {
    const groups = [group("1", 5), group("7", 5, "group7", 5)];
    expect((await gradebook("Name,Group\nA,1\nB,7", groups)).grades).toEqual(["5", "10"]);
    expect((await gradebook("Name,Group\nA,1\nB,7", groups, { args: ["--points", "3"] })).grades).toEqual([
      "1.5",
      "3",
    ]);
  });

  test("the roster is never overwritten", async () => {
    expect((await gradebook("Name,Group\nA,1", CLASS, { args: ["--out", "./roster.csv"] })).code).toBe(2);
  });
});

describe("the lab, by id or name", () => {
  const roster = `Student,ID,SIS User ID,SIS Login ID,Section
"Sample, Zoë",1001,00417,zsample,A
"Twin, Al",1002,00418,atwin1,A
"Twin, Al",1003,00419,atwin2,A
"Lee, Ann",2,00420,alee,A
"Lee, Mary Ann",2048,00421,mlee,A`;

  test.each([
    ["samplezoe_LATE_1001_1002_index.ts", 0],
    ["twinal_1003_77_index.ts", 2],
    ["Zoe\u0308 Sample_1002_assignsubmission_file_", 0],
    ["417.zip", 0],
    ["2048-lab-2-atwin1", 1],
    ["Al Twin 00419.ts", 2],
    ["mary_ann_lee.zip", 4],
    ["Al Twin.zip", undefined],
    ["Zoe Sample 00420.zip", undefined],
    ["Zoe Sample and Ann Lee.zip", undefined],
    ["samplezoe_5555_1_index.ts", undefined],
    ["index.ts", undefined],
  ])("%s belongs to student %s", async (submission, owner) => {
    const { rows, stderr } = await gradebook(roster, [lab(submission, 80)]);
    expect(rows.slice(2).map((row) => row[2])).toEqual(owner === undefined ? [] : [`00${417 + owner}`]);
    expect(stderr.includes(submission)).toBe(owner === undefined || submission.includes("LATE"));
  });

  test.each(["Mary Lee", "Mary A. Lee"])(
    "Mary Ann Lee is no sure match for Ann Lee, beside %s",
    async (name) => {
      const { grades, stderr } = await gradebook(`Name\nAnn Lee\n${name}`, [lab("Mary Ann Lee.ts", 80)]);
      expect([grades, stderr]).toEqual([[], expect.stringContaining("no sure match")]);
    },
  );

  test("--lab picks it out from the groups' work", async () => {
    const results = [lab("zsample", 80), group("1", 10, "zsample")];
    expect((await gradebook(roster, results, { args: ["--lab"] })).grades[0]).toBe("80");
  });
});

test.each([
  ["Name,Group", "not a JSON report"],
  ['{"version":1,"groups":[{"id":"1"}]}', "not a JSON report"],
  ['{"version":2}', "format version 2"],
])("results of %j are refused", async (results, message) => {
  const cwd = writeFiles(tempFolder(), { "roster.csv": "Name,Group\nA,1", results });
  const { code, stderr } = await run(["gradebook", "roster.csv", "results"], { cwd });
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});
