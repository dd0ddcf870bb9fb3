interface Subcommand {
  name: string;
  summary: string;
  /** From the top of the repository. It exports `define(command)`. */
  file: string;
}

export const COMMANDS: Subcommand[] = [
  { name: "grade", summary: "grade the groups, or the lab", file: "grader/src/commands/grade.ts" },
  { name: "try", summary: "run one function on a board of your own", file: "grader/src/commands/try.ts" },
  { name: "play", summary: "play the game that the class built", file: "tools/cli/src/commands/play.ts" },
  { name: "lab", summary: "play the solo lab's console program", file: "tools/cli/src/commands/lab.ts" },
  { name: "handout", summary: "write the students' copy", file: "tools/handout/src/commands/handout.ts" },
  { name: "batch", summary: "grade a folder of submissions", file: "grader/src/commands/batch.ts" },
  {
    name: "gradebook",
    summary: "write grades for Canvas or Moodle",
    file: "grader/src/commands/gradebook.ts",
  },
  {
    name: "gradescope",
    summary: "write the autograder zip",
    file: "tools/handout/src/commands/gradescope.ts",
  },
  { name: "class", summary: "start the classroom server", file: "tools/classroom/src/commands/class.ts" },
  {
    name: "submit",
    summary: "hand in a group's work during class",
    file: "tools/classroom/src/commands/submit.ts",
  },
  {
    name: "workbench",
    summary: "write the whole exercise as one web page",
    file: "tools/workbench/src/commands/workbench.ts",
  },
  {
    name: "take-home",
    summary: "write the class's game as one web page",
    file: "tools/workbench/src/commands/take-home.ts",
  },
];
