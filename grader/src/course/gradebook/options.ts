// The options that `gradebook` and `mark` share.
import { wholeNumber } from "@class2048/common";
import { type Command, Option } from "commander";
import { addChosen, type Chosen } from "./columns.ts";
import { SHEETS, type System } from "./sheets.ts";

export interface GradebookOptions {
  format?: System;
  lab?: boolean;
  assignment?: string;
  points?: number;
  column?: Chosen;
}

export function addGradebookOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--format <system>", "default: where the roster seems to be from").choices(
        Object.keys(SHEETS),
      ),
    )
    .option("--lab", "grade the solo lab, when there is the groups' work too")
    .option("--assignment <name>", "the column to fill (default: the roster's 2048 column, or a new one)")
    .option(
      "--points <number>",
      "what full marks are worth, where the roster does not say",
      wholeNumber(1, 10_000),
    )
    .option("--column <field=title>", 'name a column of the roster, as in "team=Lab table"', addChosen);
}
