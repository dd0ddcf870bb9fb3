import type { GameFunctions } from "@class2048/grid";
import type { TaskId } from "./rules.ts";

/** The functions that the game is composed of. */
export type FunctionName = keyof GameFunctions;

/** One function or member that a student writes. */
export interface Task {
  id: TaskId;
  name: string;
  points: number;
  /** The numbers that it is given, besides the board. */
  parameters: string[];
  /** The part of the lab that it belongs to. */
  part?: number;
}

export interface Group {
  id: string;
  package: string;
  title: string;
  tasks: Task[];
}

function task(id: TaskId, points: number, parameters: string[] = []): Task {
  return { id, name: id, points, parameters };
}

function member(part: number, id: TaskId, points: number, parameters: string[] = []): Task {
  return { id, name: id.replace("lab.", ""), points, parameters, part };
}

export const GROUPS: Group[] = [
  {
    id: "1",
    package: "group1-random",
    title: "Random tiles",
    tasks: [task("addRandom", 5), task("makeRandomGrid", 5, ["numInitial"])],
  },
  { id: "2", package: "group2-move-right", title: "Move right", tasks: [task("moveRight", 10)] },
  { id: "3", package: "group3-move-down", title: "Move down", tasks: [task("moveDown", 10)] },
  { id: "4", package: "group4-combine-right", title: "Combine right", tasks: [task("combineRight", 10)] },
  { id: "5", package: "group5-combine-down", title: "Combine down", tasks: [task("combineDown", 10)] },
  {
    id: "6",
    package: "group6-flip",
    title: "Flip",
    tasks: [task("flipHorizontally", 5), task("flipVertically", 5)],
  },
  { id: "7", package: "group7-game-over", title: "Game over", tasks: [task("isFull", 5), task("isOver", 5)] },
];

export const LAB: Group = {
  id: "lab",
  package: "lab",
  title: "Solo lab",
  tasks: [
    member(1, "lab.constructor", 15),
    member(2, "lab.reset", 10),
    member(3, "lab.numBlanks", 10),
    member(3, "lab.placeRandom", 15),
    member(4, "lab.moveTo", 30, ["fromRow", "fromCol", "toRow", "toCol"]),
    member(5, "lab.moveUp", 5),
    member(5, "lab.moveDown", 5),
    member(5, "lab.moveLeft", 5),
    member(5, "lab.moveRight", 5),
  ],
};

export const GROUPS_AND_LAB: Group[] = [...GROUPS, LAB];
export const TASKS: Task[] = GROUPS_AND_LAB.flatMap((group) => group.tasks);

export const STANDARD_SIZE = 4;
export const SIZES: number[] = [2, 3, 4, 5, 6, 7, 8];

export function groupOf(id: TaskId): Group {
  return GROUPS_AND_LAB.filter((group) => group.tasks.some((each) => each.id === id))[0];
}

export function groupWithId(id: string): Group {
  return GROUPS_AND_LAB.filter((group) => group.id === id)[0];
}

export function taskWithId(id: TaskId): Task {
  return TASKS.filter((each) => each.id === id)[0];
}

/** Finds a task by its id, or a member of the lab by its bare name, in any letter case. */
export function findTask(name: string): Task | undefined {
  const wanted = name.toLowerCase();
  return TASKS.find((each) => each.id.toLowerCase() === wanted || each.name.toLowerCase() === wanted);
}
