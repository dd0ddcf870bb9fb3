interface Subcommand {
  name: string;
  summary: string;
  /** From the top of the repository. It exports `define(command)`. */
  file: string;
  /** Only our own files call it. */
  isHidden?: boolean;
}

function command(name: string, folder: string, summary: string): Subcommand {
  return { name, summary, file: `${folder}/src/commands/${name}.ts` };
}

export const COMMANDS: Subcommand[] = [
  command("grade", "grader", "grade the groups, or the lab"),
  command("try", "grader", "run one function on a board of your own"),
  command("hint", "grader", "get help with a function, one step at a time"),
  command("play", "tools/cli", "play the game that the class built"),
  command("lab", "tools/cli", "play the solo lab's console program"),
  command("handout", "tools/handout", "write the students' copy"),
  command("mark", "grader", "from a download and a roster to grades, feedback and a review page"),
  command("batch", "grader", "grade a folder of submissions"),
  command("gradebook", "grader", "write grades for Canvas or Moodle"),
  command("gradescope", "tools/handout", "write the autograder zip"),
  command("class", "tools/classroom", "start the classroom server"),
  command("submit", "tools/classroom", "hand in a team's work during class"),
  command("workbench", "tools/workbench", "write the whole exercise as one web page"),
  command("take-home", "tools/workbench", "write the class's game as one web page"),
  { ...command("test-boards", "grader", "run a package's boards for vitest"), isHidden: true },
];
