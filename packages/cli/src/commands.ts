export interface CommandEntry {
  name: string;
  summary: string;
  /** From the top of the repository. It exports `define(command)`. */
  file: string;
}

export const COMMANDS: CommandEntry[] = [
  { name: "grade", summary: "grade the seven groups, or the lab", file: "grader/src/commands/grade.ts" },
  { name: "try", summary: "run one function on a board of your own", file: "grader/src/commands/try.ts" },
  { name: "play", summary: "play the game that the class built", file: "packages/game/src/commands/play.ts" },
  { name: "lab", summary: "play the solo lab's console program", file: "packages/game/src/commands/lab.ts" },
];
