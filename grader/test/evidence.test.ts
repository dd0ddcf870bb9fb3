// A grade is written only on evidence, and the line that is offered settles each question.
import { describe, expect, test } from "vitest";
import { gradebook, group, lab } from "./run-gradebook.ts";

const TEAMS = `Student,ID,Section,Team,Task
"Green, Ida",71,A,Wrens,2+3
"Holt, Max",72,A,Wrens,2+3
"Park, Jo",73,A,Green,4
"Voss, Kit",74,A,Storks,4`;
const LAB = "Name,Username,Email\nIda Green,ida,i@example.edu\nMax Holt,mholt,m@example.edu";
const WRENS = [group("2", 10, "Wrens.zip"), group("3", 6, "Wrens.zip")];
const OTHERS = [group("4", 7, "green.ts"), group("4", 9, "storks.ts")];

const branch = (id, score, name, sharedWith = []) => ({
  ...group(id, score, name),
  sharedWith,
  sender: { site: "git", names: [name], ids: [], emails: [] },
});
const starter = (result) => ({ ...result, status: "todo", functions: [{ status: "todo" }] });
const unread = (submission, holds) => ({ submission, cause: "It is damaged.", holds });

describe("a doubt leaves the row out, and the offered line settles it", () => {
  test.each([
    [
      "a misspelt team",
      TEAMS,
      [WRENS[0], group("3", 6, "Wrenns-task3.ts"), ...OTHERS],
      {},
      ["7", "9"],
      ["8", "8", "7", "9"],
    ],
    ["a longer name", LAB, [lab("Eva Ida Green.ts", 60), lab("mholt.ts", 80)], {}, ["80"], ["60", "80"]],
    ["a part of a name", LAB, [lab("Ida Green.ts", 60), lab("holt-lab.ts", 80)], {}, ["60"], ["60", "80"]],
    [
      "a login that is somebody's first name",
      LAB,
      [lab("Ida Other.ts", 60), lab("mholt.ts", 80)],
      {},
      ["80"],
      ["60", "80"],
    ],
    ["no name at all", LAB, [lab("index.ts", 60), lab("mholt.ts", 80)], {}, ["80"], ["60", "80"]],
    [
      "a near name beside an exact one",
      LAB,
      [lab("ida.ts", 60), lab("mholt.ts", 80), lab("Max Hollt.ts", 90)],
      { adjust: "attempts: best" },
      ["60"],
      ["60", "90"],
    ],
    [
      "a file beside the work",
      TEAMS,
      [{ ...WRENS[0], unread: ["down.rar"] }, ...OTHERS],
      {},
      ["7", "9"],
      ["5", "5", "7", "9"],
    ],
    [
      "an unreadable upload and no other",
      LAB,
      [lab("mholt.ts", 80)],
      { problems: [unread("ida.rar")] },
      ["80"],
      ["0", "80"],
    ],
    [
      "a task sent by a student of another team",
      TEAMS,
      [WRENS[0], group("3", 6, "Jo Park.ts"), ...OTHERS],
      {},
      ["7", "9"],
      ["8", "8", "7", "9"],
    ],
    [
      "a squash merge",
      TEAMS,
      [
        ...WRENS,
        { ...branch("4", 9, "green", ["main"]), codeId: "a" },
        { ...branch("4", 9, "storks"), codeId: "a" },
      ],
      {},
      ["8", "8", "9"],
      ["8", "8", "0", "9"],
    ],
    [
      "teammates' uploads in no known order",
      "Name,Team,Task\nIda Green,W,2\nMax Holt,W,2",
      [group("2", 4, "Ida Green"), group("2", 6, "Max Holt")],
      {},
      [],
      ["6", "6"],
    ],
    [
      "the same, under a rule",
      "Name,Team,Task\nIda Green,W,2\nMax Holt,W,2",
      [group("2", 4, "Ida Green"), group("2", 6, "Max Holt")],
      { adjust: "attempts: latest" },
      [],
      ["6", "6"],
    ],
    [
      "a column that may be a quiz",
      "Student,ID,2048 reading (9)\nIda Green,71,4",
      [lab("71.ts", 60)],
      {},
      [],
      ["60"],
    ],
    [
      "one task and no team, with one upload",
      "Name,Task\nIda Green,2\nMax Holt,2",
      [group("2", 4, "Ida Green")],
      {},
      [],
      ["4", "4"],
    ],
    [
      "one task and no team, with an upload each",
      "Name,Task\nIda Green,2\nMax Holt,2",
      [group("2", 4, "Ida Green"), group("2", 6, "Max Holt")],
      { adjust: "attempts:latest" },
      [],
      ["4", "6"],
    ],
    [
      "group work in a column that is called homework",
      "Student,ID,Homework 3: 2048 (9),Team,Task\nPoints Possible,,20,,\nIda Green,71,,W,2",
      [group("2", 4, "Ida Green")],
      {},
      [],
      ["8"],
    ],
    ["a starter", LAB, [starter(lab("ida.ts", 0)), lab("mholt.ts", 80)], {}, ["80"], ["0", "80"]],
    ["no work", LAB, [lab("mholt.ts", 80)], {}, ["80"], ["0", "80"]],
    [
      "two attempts",
      LAB,
      [lab("ida.ts", 60), lab("mholt.ts", 80)],
      { later: [lab("ida.ts", 50)] },
      ["80"],
      ["50", "80"],
    ],
    [
      "an unreadable newest attempt",
      TEAMS,
      [...WRENS, group("4", 7, "parkjo_73_501_index.ts"), OTHERS[1]],
      { problems: [unread("parkjo_LATE_73_502_a.zip")], adjust: "attempts: latest" },
      ["8", "8", "9"],
      ["8", "8", "7", "9"],
    ],
    [
      "another team's copy",
      TEAMS,
      [WRENS[0], ...OTHERS, group("3", 6, "storks.ts")],
      {},
      ["7", "9"],
      ["8", "8", "7", "9"],
    ],
    [
      "an inherited branch",
      TEAMS,
      [...WRENS, branch("4", 7, "green", ["storks"]), branch("4", 9, "storks")],
      {},
      ["8", "8", "9"],
      ["8", "8", "0", "9"],
    ],
    ["tasks that the roster does not give", "Name,Team\nIda Green,Wrens", WRENS, {}, [], ["8"]],
    [
      "an excusal",
      "Student,ID,2048 lab (9)\nIda Green,71,EX\nMax Holt,72,",
      [lab("71.ts", 60), lab("72.ts", 80)],
      {},
      ["80"],
      ["EX", "80"],
    ],
    [
      "extra credit in Moodle",
      "First name,Last name,Email\nIda,Green,i@example.edu",
      [lab("Ida Green.ts", 100)],
      { adjust: "student Ida Green: +5" },
      [],
      ["100"],
    ],
    [
      "two columns that fit",
      "Student,ID,2048 lab (9),2048 lab resit (10)\nPoints Possible,,50,20\nIda Green,71,,",
      [lab("71.ts", 60)],
      {},
      [],
      ["30"],
    ],
    [
      "a name that YAML would misread",
      LAB,
      [lab("x: #1 [a].ts", 60), lab("mholt.ts", 80)],
      {},
      ["80"],
      ["60", "80"],
    ],
  ])("%s", async (_, roster, groups, options, before, after) => {
    const asked = await gradebook(roster, groups, options);
    expect([asked.grades, asked.code]).toEqual([before, 1]);
    const adjust = [options.adjust ?? "", ...asked.offered].join("\n");
    const settled = await gradebook(roster, groups, { ...options, adjust });
    expect([settled.grades, settled.offered, settled.code]).toEqual([after, [], 0]);
  });

  test('"0 for now" gives way to work that comes in, even to work with no sure owner', async () => {
    const adjust = "student Ida Green: 0 for now";
    expect((await gradebook(LAB, [lab("ida.ts", 60)], { adjust })).grades).toEqual(["60"]);
    expect((await gradebook(LAB, [lab("index.ts", 60)], { adjust })).grades).toEqual([]);
  });

  test("a line about missing or unreadable work lapses when that changes", async () => {
    const problems = [unread("ida.zip")];
    const work = [lab("mholt.ts", 80)];
    expect((await gradebook(LAB, work, { problems, adjust: "student ida: 0 for now" })).grades).toEqual([
      "80",
    ]);
    for (const adjust of ["ignore ida.zip: unread", "ignore ida.zip: 20"])
      expect((await gradebook(LAB, [lab("ida.zip", 60)], { adjust })).grades).toEqual(["60"]);
  });

  test("the work of a student who left is not offered to one who is absent", async () => {
    const roster = "Student,ID\nIda Green,71\nMax Holt,72";
    const { offered } = await gradebook(roster, [
      lab("gonedan_99_901_a.ts", 60),
      lab("holtmax_72_902_a.ts", 80),
    ]);
    expect(offered).toEqual(["owner gonedan_99_901_a.ts: nobody"]);
  });

  test("two participants with one name are two people", async () => {
    const work = [51, 77].map((number) => lab(`Ida Green_${number}_assignsubmission_file`, number));
    expect((await gradebook(LAB, work, { adjust: "attempts: best" })).grades).toEqual([]);
  });

  test.each([
    ["2 days late", "No submission", "8"],
    ["Submitted", "Le devoir est en retard", "10"],
  ])("a team is as late as its sender: %s, beside %s", async (own, other, grade) => {
    const worksheet = `Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade),Group
Participant 5,Ida Green,${own},,10,Yes,-,-,2
Participant 6,Max Holt,${other},,10,Yes,-,-,2`;
    const { rows } = await gradebook(worksheet, [group("2", 10, "Ida Green_5_assignsubmission_file")], {
      adjust: "late: -20%",
    });
    expect(rows.slice(1).map((row) => row[3])).toEqual([grade, grade]);
  });

  test("a team's line does not replace a member's excusal", async () => {
    const roster = "Student,ID,2048 groups (9),Group\nIda Green,71,EX,4\nMax Holt,72,,4";
    expect((await gradebook(roster, [group("4", 7)], { adjust: "team 4: 9" })).byName).toEqual({
      "Max Holt": "9",
    });
  });
});

describe("a clean class raises no question", () => {
  test.each([
    [
      "a surname that is another team's label",
      [group("2", 10, "Ida Green.zip"), group("3", 6, "Ida Green.zip"), ...OTHERS],
    ],
    ["an upload named after another team", [...WRENS, OTHERS[0], group("4", 9, "vosskit_74_600_green.zip")]],
    [
      "the course's name in every file",
      [
        group("2", 10, "comp wrens"),
        group("3", 6, "comp wrens"),
        group("4", 7, "comp green"),
        group("4", 9, "comp storks"),
      ],
    ],
    [
      "branches that were merged into main and pulled",
      [
        ...["wrens", "green", "main"].flatMap((name, _, all) => {
          const others = all.filter((other) => other !== name);
          return [branch("2", 10, name, others), branch("3", 6, name, others)];
        }),
        branch("4", 7, "green", ["main"]),
        branch("4", 7, "main", ["green"]),
        branch("4", 9, "storks"),
      ],
    ],
  ])("%s", async (_, groups) => {
    const { grades, offered, code } = await gradebook(TEAMS, groups, {
      problems: [unread("notes.pdf", "no code")],
    });
    expect([grades, offered, code]).toEqual([["8", "8", "7", "9"], [], 0]);
  });

  test("a group's number in Moodle is no participant's", async () => {
    const worksheet = `Identifier,Full name,Status,Group,Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments
Participant 5,Ida Green,,Wrens,,20.00,Yes,-,-,"- neat
loop"
Participant 6,Max Holt,,Storks,,20.00,Yes,-,-,=)`;
    const { rows } = await gradebook(worksheet, [
      group("2", 5, "Wrens_6_assignsubmission_file"),
      group("4", 9, "Storks_5_assignsubmission_file"),
    ]);
    expect(rows.slice(1).map((row) => [row[4], row[9]])).toEqual([
      ["10", "- neat\nloop"],
      ["18", "=)"],
    ]);
  });
});

describe("a lesson of three teams", () => {
  const groups = [
    group("1", 10, "Team 1"),
    group("4", 5, "Team 1"),
    group("2", 8, "Team 2"),
    group("5", 4, "Team 2"),
  ];
  const problems = [unread("Team 1"), unread("Team 3"), unread("Team 3")];
  const teams = { "Team 1": ["1", "4", "7"], "Team 2": ["2", "5"], "Team 3": ["3", "6"] };

  test.each([
    ["Name,Team\nA,1\nB,2", { teams }],
    ["Name,Group\nA,1\nB,2", { teams }],
    ["Name,Team,Task\nA,1,1+4+7\nB,2,2+5", { teams }],
    ["Name,Team,Task\nA,Wrens,1+4+7\nB,Storks,2+5", { teams }],
    ["Name,Group\nA,1\nB,2", {}],
  ])("a task that was not handed in counts as 0, for %j with %j", async (roster, report) => {
    const { grades, offered } = await gradebook(roster, groups, { problems, report });
    expect([grades, offered]).toEqual([["5", "6"], []]);
  });

  test("is one section's", async () => {
    const roster = "Name,Section,Team\nA,Mon,1\nB,Mon,2\nC,Tue,1\nD,Tue,2";
    expect(await gradebook(roster, groups, { problems })).toMatchObject({
      grades: [],
      offered: ["section: Mon"],
    });
    const { byName, code } = await gradebook(roster, groups, { problems, adjust: "section: tue" });
    expect([byName, code]).toEqual([{ C: "5", D: "6" }, 0]);
  });
});

describe("what is refused", () => {
  const rules = { kit: "2.0.0", fingerprint: "a", points: {} };
  const later = [lab("mholt.ts", 80)];
  test.each([
    [{ report: { isSolutions: true } }, "your own solutions"],
    [{ later, report: { rules }, laterReport: { rules: { ...rules, fingerprint: "b" } } }, "different rules"],
    [{ later, laterReport: { rules } }, "versions of class2048"],
    [{ later: [{ ...later[0], maxScore: 90 }] }, "different rules"],
    [{ args: ["--points", "20"] }, "is out of 50"],
    [{ adjust: "owner ida.ts: Ida Grene" }, "Did you mean Ida Green"],
  ])("%j", async (options, message) => {
    const roster = "Student,ID,2048 lab (9)\nPoints Possible,,50\nIda Green,71,";
    const { code, stdout, stderr } = await gradebook(roster, [lab("71.ts", 60)], options);
    expect([code, stdout, stderr]).toEqual([2, "", expect.stringContaining(message)]);
  });
});

test("teammates with different grades need a setting in Canvas", async () => {
  const { stderr } = await gradebook(TEAMS, [...WRENS, ...OTHERS], { adjust: "student 72: -1" });
  expect(stderr).toMatch(/"Wrens".*Assign grades to each student individually/);
});

test.each([
  ["Essay (3),Lab 1 (4)", "9,8", "2048 lab"],
  ["Essay (3),Homework 4: 2048 (4)", "9,", "Homework 4: 2048 (4)"],
  ["2048 groups (3),2048 Lab (4)", "9,", "2048 Lab (4)"],
])("of the columns %s, with %s, the lab fills %s", async (titles, cells, title) => {
  const { rows } = await gradebook(`Student,ID,${titles}\nIda Green,71,${cells}`, [lab("71.ts", 60)]);
  expect([rows[0].at(-1), rows[2].at(-1)]).toEqual([title, "60"]);
});

test("a maximum that the roster hides or garbles is never taken for granted", async () => {
  const run = (row, args) =>
    gradebook(`Student,ID,2048 lab (9)\n${row}Ida Green,71,`, [lab("Ida Green", 50)], { args });
  const garbled = await run("Points Possible,,#REF!\n");
  expect([garbled.code, garbled.stderr]).toEqual([2, expect.stringContaining('"#REF!"')]);
  expect((await run("Points Possible,,#REF!\n", ["--points", "20"])).grades).toEqual(["10"]);
  expect((await run("")).stderr).toContain('Check that "2048 lab (9)" is out of 100');
  expect((await run("Points Possible,,20\n")).stderr).not.toContain("Check that");
});

test("a worksheet whose columns were moved is named as that", async () => {
  const roster = "Full name,Maximum grade,Identifier,Grade\nIda Green,20,Participant 5,";
  expect((await gradebook(roster, [lab("Ida Green", 50)])).stderr).toContain("columns moved or removed");
});

test("a folder with no owner holds back the team of each task in it", async () => {
  const roster = "Name,Team,Task\nIda Green,Wrens,2\nJo Park,Storks,4";
  const work = [
    group("2", 6, "Wrens.ts"),
    ...["2", "4"].map((id) => ({ ...group(id, 10, "late"), isLoose: true })),
  ];
  const { grades, stderr } = await gradebook(roster, work);
  expect([grades, stderr]).toEqual([[], expect.stringContaining("move them out of it")]);
});
