import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SAMPLES } from "@class2048/test-kit";
import { describe, expect, test } from "vitest";
import { gradebook, group, lab } from "./run-gradebook.ts";

const sample = (name) => readFileSync(join(SAMPLES, "rosters", name));

describe("teams", () => {
  test("two teams on one task", async () => {
    const { grades } = await gradebook(sample("two-teams-one-task.csv"), [
      group("5", 10, "team5"),
      group("5", 0, "team12"),
    ]);
    expect(grades).toEqual(["10", "0"]);
  });

  test.each(["Name,Team,Group", "Name,Group,Task", "Name,Team,Other", "Name,Group,Other"])(
    "90 students in 21 teams, as %s",
    async (header) => {
      const teams = Array.from({ length: 21 }, (_, at) =>
        group(String(((at * 3) % 7) + 1), at % 11, `team${at + 1}_${900 + at}_77_index.ts`),
      );
      const students = Array.from({ length: 90 }, (_, at) => at % 21);
      const rows = students.map((team, at) => `Student ${at},${team + 1},${teams[team].id}`);
      const { grades } = await gradebook([header, ...rows].join("\n"), teams);
      expect(grades).toEqual(students.map((team) => String(team % 11)));
    },
  );

  test("any label, by the team's name or a member's, and never another team's work", async () => {
    const roster =
      "Name,Team,Task\nAda Ames,Red Pandas,4\nBo Bell,4b,4\nCy Cole,4,4\nDi Dunn,Blue,4\nEd Eng,Green,4+5";
    const works = [
      group("4", 1, "redpandas_7_8_index.ts"),
      group("4", 2, "Team-4B.zip"),
      group("4", 3, "amesless.ts"),
      group("4", 4, "dunndi_5_6_group4.ts"),
      group("4", 6, "green"),
      group("5", 9, "green-v2"),
      group("5", 7, "blue"),
    ];
    const { byName, stderr } = await gradebook(roster, works);
    expect(byName).toEqual({ "Ada Ames": "1", "Bo Bell": "2", "Di Dunn": "4", "Ed Eng": "7.5" });
    expect(stderr).toMatch(/No grade for Cy.*Whose is amesless.ts .*blue .* counted for nobody/s);
  });

  test("several tasks are a share of their sum", async () => {
    const works = [1, 2, 3, 4, 5, 6].map((id) => group(String(id), id, `group${id}`));
    const { grades } = await gradebook(sample("several-tasks-a-team.csv"), [
      ...works,
      group("7", 3, "group7", 5),
    ]);
    expect(grades).toEqual(["2.5", "4.5", "1", "6", "6", "2.5"]);
  });

  test("a lesson's teams are graded on their own tasks", async () => {
    const works = [
      group("1", 10, "Team 1"),
      group("3", 0, "Team 1"),
      group("2", 4, "Team 2"),
      group("4", 2, "Team 2"),
    ];
    expect((await gradebook("Name,Team\nA,1\nB,Team 2", works)).grades).toEqual(["5", "3"]);
  });

  test("a roster that hides a second team on the task is doubted", async () => {
    const { grades, stderr } = await gradebook("Name,Group\nA,5\nB,5", [
      group("5", 10, "team5"),
      group("5", 0, "team12"),
    ]);
    expect([grades, stderr]).toEqual([
      [],
      expect.stringMatching(/No grade for A .* and B .*Whose is team12/),
    ]);
  });
});

describe("course sites", () => {
  test("one late submission erases no other grade", async () => {
    const { byName, stderr } = await gradebook(sample("canvas-existing-grades.csv"), [
      lab("exampleada_LATE_1001_9101_index.ts", 90),
    ]);
    expect([byName, stderr]).toEqual([
      { "Example, Ada": "90" },
      expect.stringContaining("Late: Example, Ada"),
    ]);
  });

  test("an anonymous file's id is no student's", async () => {
    const { grades, stderr } = await gradebook(sample("canvas-anonymous.csv"), [
      lab("LATE_anon_Zq81b_503_index.ts", 90),
    ]);
    expect([grades, stderr]).toEqual([[], expect.stringMatching(/anonymous grading/)]);
  });

  test("Gradescope's metadata names the owner", async () => {
    const sender = { site: "gradescope", names: ["A. Example"], ids: ["00417"], emails: [] };
    const { byName } = await gradebook(sample("canvas.csv"), [{ ...lab("submission_1002", 90), sender }]);
    expect(byName).toEqual({ "Example, Ada": "90" });
  });

  test.each([
    ["canvas-anon-posting.csv", "Ada Example", /^1 of 1 student/],
    ["canvas-split-names.csv", "Ada Example", /^1 of 1 student/],
    ["moodle-export.csv", "Zoe Sample", /Replaces 88.00 with 90.*map students by "Email address"/s],
    ["moodle-german.csv", "Uma Tale", /1 of 2 students.*moodle/],
    ["github-classroom.csv", "lab-utale", /No grade for Kit Fable.*Vik Yarn.*1 of 3/s],
  ])("%s", async (name, submission, message) => {
    const { grades, stderr } = await gradebook(sample(name), [lab(submission, 90)]);
    expect([grades, stderr]).toEqual([["90"], expect.stringMatching(message)]);
  });

  test("Moodle's worksheet is filled in", async () => {
    const { rows } = await gradebook(sample("moodle-worksheet.csv"), [
      lab("Ada Example_52_assignsubmission_file", 90),
    ]);
    expect(rows.map(String)).toEqual([
      "Identifier,Full name,Email address,Status,Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments",
      "Participant 52,Ada Example,aexample@example.edu,Submitted for grading,18,20.00,Yes,-,-,",
    ]);
  });

  test.each(["Prénom;Nom;Groupe", "Nombre;Apellido(s);Equipo", "Vorname;Name;Gruppe"])(
    "%s",
    async (header) => {
      expect((await gradebook(`${header}\nAda;Ames;4`, [group("4", 7)])).byName).toEqual({ "Ada Ames": "7" });
    },
  );

  test("a workbook is read, and a damaged one refused", async () => {
    const { rows } = await gradebook(sample("names.xlsx"), [group("4", 7)], { name: "r.xlsx" });
    expect(rows[2]).toEqual(["Zoë Sample", "", "00418", "", "", "7"]);
    expect((await gradebook("PK", [group("4", 7)], { name: "r.xlsx" })).stderr).toContain("is damaged");
  });

  test("unknown titles are listed, and --column names them", async () => {
    const roster = "Who,Table\nAda,4";
    expect((await gradebook(roster, [group("4", 7)])).stderr).toContain('"Who", "Table"');
    const args = ["--column", "name=Who", "--column", "team=table"];
    expect((await gradebook(roster, [group("4", 7)], { args })).byName).toEqual({ Ada: "7" });
  });
});

describe("--adjust", () => {
  const roster = "Student,ID,Team,Task\nAda Ames,1,Red,4\nBo Bell,2,Red,4\nCy Cole,3,Blue,4";
  const works = [group("4", 7.5, "amesada_1_8_index.ts")];
  const later = [group("4", 8, "bellbo_LATE_2_9_index.ts")];

  test.each([
    ["version: 1", [], /disagree/],
    ["attempts: latest", ["8", "8"], /Late: Ada.*Nothing was taken off/],
    ["attempts: first\nlate: -1", ["7.5", "7.5"], /Counted for Ada.*index.ts in results.json has 7.5/],
    ["attempts: best\nlate: -10%", ["7.5", "7.5"], /while bellbo.* has 8/],
    ["attempts: latest\nlate: -20%\nstudents:\n  Bo Bell: on time", ["6", "8"], /8 becomes 6/],
    [
      "students:\n  Ames, Ada: +1\n  3: excused\nteams:\n  red: 50%",
      ["6", "5", "EX"],
      /5 becomes 6 \(line 2/,
    ],
  ])("%j", async (adjust, expected, message) => {
    const { grades, stderr } = await gradebook(roster, works, { later, adjust });
    expect([grades, stderr]).toEqual([expected, expect.stringMatching(message)]);
  });

  test.each([
    ["students:\n  Ada Amis: 3", /yaml:2: .*Did you mean Ada Ames/],
    ["students:\n  Ada Ames: 3\n  1: 4", /yaml:3: .*also on line 2/],
    ["teams:\n  Red: 80", /yaml:2: .*add %/],
    ["late: 80%", /yaml:1: .*minus sign/],
    ["version: 2", /format version 2/],
  ])("%j is refused", async (adjust, message) => {
    const { code, stderr } = await gradebook(roster, works, { adjust });
    expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});
