// Reads the words of a `try` command as a case.
import { existsSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { capitalise, commandLine, decodeText, readTextFile, UserError, userPath } from "@class2048/common";
import { emptyGrid, type Grid, GridError, parseGrid } from "@class2048/grid";
import { findTask, SIZES, STANDARD_SIZE, type Task } from "@class2048/rules";
import type { Call, SetUp } from "@class2048/sandbox";
import { type Case, makeCase, needsNoBoard, whyNotAllowed } from "../core/grade/checks/check.ts";
import { noSuchTask } from "../core/intake/yaml-file.ts";

export interface TryOptions {
  seed?: number;
  unlucky?: boolean;
  withoutRandom?: boolean;
  after?: string;
  beside?: number;
}

function readBoard(text: string, where: string): Grid {
  try {
    return parseGrid(text);
  } catch (error) {
    if (!(error instanceof GridError)) throw error;
    const line = text.trim().includes("\n") ? `, line ${error.line}` : "";
    throw new UserError(`Cannot read ${where}${line}: ${error.message}.`);
  }
}

async function takeBoard(task: Task, words: string[]): Promise<Grid | undefined> {
  const isGiven = words.length > 0 && !/^-?\d*$/.test(words[0]);
  if (isGiven) {
    const text = words.shift() ?? "";
    const isFile = /[a-z]/i.test(text) && (existsSync(userPath(text)) || /\.[a-z]+$/i.test(text));
    return isFile ? readBoard(readTextFile(userPath(text)), text) : readBoard(text, "the board");
  }
  const isFromStdin = words[0] === "-" && words.shift();
  if (needsNoBoard(task) && !isFromStdin) return undefined;
  const isUnquoted = words.length > task.parameters.length;
  if (isUnquoted || (process.stdin.isTTY && !isFromStdin)) {
    const board = "2 . . . / . 2 2 . / . . . . / . . . 4";
    const example = commandLine(["try", task.id, board, ...task.parameters.map(() => "0")]);
    throw new UserError(
      `Give a board in quotes, with / between its rows, or a file. For example:\n${example}`,
    );
  }
  return readBoard(decodeText(await buffer(process.stdin), "The board"), "the board");
}

function readEarlier(text: string, tried: Task, size: number): SetUp["earlier"] {
  const example = tried.part ? "moveRight, reset" : [tried.name, ...tried.parameters.map(() => 1)].join(" ");
  const usage = `Write --after as a board of the same width and calls, such as "2 2 / . .: ${example}".`;
  const [board, calls = ""] = text.split(":");
  const readCall = (words: string): Call => {
    const [name, ...args] = words.trim().split(/\s+/);
    const task = findTask(tried.part ? `lab.${name}` : name);
    const isAllowed = tried.part ? task?.name !== "constructor" : task === tried;
    if (!task || !isAllowed || args.length !== task.parameters.length) throw new UserError(usage);
    return { name: task.name, args: args.map(Number) };
  };
  const grid = readBoard(board, "the board after --after");
  if (grid.length !== size) throw new UserError(usage);
  return { grid, calls: calls.split(",").map(readCall) };
}

/** `words` are those after the function's name. */
export async function readTryCase(task: Task, words: string[], options: TryOptions): Promise<Case> {
  const board = await takeBoard(task, words);
  const numbers = words.map(Number);
  const isNew = task.name === "constructor";
  const width = isNew ? (numbers[0] ?? STANDARD_SIZE) : STANDARD_SIZE;
  if (!SIZES.includes(width)) throw new UserError("Give the constructor a width from 2 to 8.");
  const grid = board && !isNew ? board : emptyGrid(board?.length ?? width);
  const args = isNew ? [] : numbers;
  const problem = whyNotAllowed(task, grid, args);
  if (problem) throw new UserError(`Cannot try that: ${problem}.`);
  const { seed = 1, unlucky, withoutRandom, after, beside } = options;
  if (!task.part && beside) throw new UserError("--beside is only for the lab.");
  const earlier = after ? readEarlier(after, task, beside ?? grid.length) : undefined;
  return makeCase(task, grid, args, seed % 2 ** 31, { unlucky, withoutRandom, beside, earlier });
}

/** `lab moveRight` is how the lab's own folder says `lab.moveRight`. */
export function takeTask(words: string[]): Task {
  const inLab = words[0] === "lab" && words.shift();
  const name = words.shift() ?? "";
  const task = (inLab && findTask(`lab.${name}`)) || findTask(name);
  if (task) return task;
  throw new UserError(capitalise(noSuchTask(name)));
}
