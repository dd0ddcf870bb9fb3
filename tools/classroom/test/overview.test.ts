import { expect, test } from "vitest";
import { overviewOf } from "../src/lesson/overview.ts";
import { assignTeams } from "../src/lesson/teams.ts";

const MINUTE = 60_000;
const NOW = 60 * MINUTE;

function failing(name, lost, minutes) {
  const progress = [{ name, status: "fail", lost }];
  return { progress, failures: [[JSON.stringify(progress), NOW - minutes * MINUTE]] };
}

test("teams come in order of need, the longest wait first, and missed lines are counted by team", () => {
  const joined = { files: {}, help: {}, failures: [], joinedAt: NOW - 9 * MINUTE };
  const drafts = {
    1: { ...joined, ...failing("addRandom", ["Adds one tile"], 2) },
    2: { ...joined, ...failing("moveRight", ["No gap", "Ends"], 3) },
    3: { ...joined, ...failing("moveDown", ["Ends"], 7) },
    4: { ...joined, progress: [{ name: "combineRight", status: "pass", lost: [] }] },
    5: { ...joined, progress: [{ name: "combineDown", status: "todo", lost: [] }] },
    6: { ...joined, joinedAt: undefined },
    7: { ...joined, handRaisedAt: NOW - MINUTE },
  };
  const inbox = {
    teamTasks: assignTeams(7),
    draftOf: ({ team }) => ({ draft: drafts[team], devices: () => 1 }),
    versionsOf: () => ({}),
  };
  const { teams, missed } = overviewOf(inbox, NOW);
  expect(teams.map(({ team, need, minutes }) => [team, need, minutes])).toEqual([
    [7, "hand", 1],
    [6, "not joined", 0],
    [5, "not begun", 9],
    [3, "stuck", 7],
    [2, "stuck", 3],
    [1, "working", 0],
    [4, "not handed in", 0],
  ]);
  expect(missed[0]).toEqual({ line: "Ends", functions: ["moveDown", "moveRight"], teams: 2 });
});
