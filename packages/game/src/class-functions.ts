// Loaded only for --direct, so that one group's syntax error stops nobody else.
import type { GameFunctions } from "@class2048/grid";
import { addRandom, makeRandomGrid } from "@class2048/group1-random";
import { moveRight } from "@class2048/group2-move-right";
import { moveDown } from "@class2048/group3-move-down";
import { combineRight } from "@class2048/group4-combine-right";
import { combineDown } from "@class2048/group5-combine-down";
import { flipHorizontally, flipVertically } from "@class2048/group6-flip";
import { isFull, isOver } from "@class2048/group7-game-over";

export const classFunctions: GameFunctions = {
  addRandom,
  makeRandomGrid,
  moveRight,
  moveDown,
  combineRight,
  combineDown,
  flipHorizontally,
  flipVertically,
  isFull,
  isOver,
};
