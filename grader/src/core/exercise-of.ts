import { type Group, LAB } from "@class2048/rules";
import type { Exercise } from "./grade/exercise.ts";
import { LAB_EXERCISE } from "./grade/lab/lab-exercise.ts";
import { GROUP_EXERCISE } from "./group-exercise.ts";

export function exerciseOf(group: Group): Exercise {
  return group === LAB ? LAB_EXERCISE : GROUP_EXERCISE;
}
