// The one game that the whole class plays.

import { join } from "node:path";
import { makeQueue } from "@class2048/common/queue";
import type { Turn } from "@class2048/game";
import { type Direction, STANDARD_SIZE } from "@class2048/rules";
import * as v from "valibot";
import type { CaughtCall, ClassGame } from "../view.ts";
import type { Inbox } from "./inbox.ts";
import type { LessonConfig } from "./lesson-folder.ts";
import { type Lineup, lineupOf } from "./standings.ts";
import { loadStored, POSITIVE, saveStored } from "./stored.ts";
import { lessonThread } from "./threads.ts";

/** The instructor may click on a caught step just as a later move replaces it. */
const MAX_CAUGHT_CALLS = 20;

export interface SharedGame {
  view: () => ClassGame;
  /** Makes a move, or with no direction starts a new game. */
  play: (direction?: Direction) => Promise<void>;
  findCaughtCall: (id: unknown) => CaughtCall | undefined;
  markKept: (caught: CaughtCall) => void;
}

function caughtCallsIn({ steps }: Turn, number: number, lineup: Lineup): CaughtCall[] {
  return steps.flatMap(({ fault, group, function: name }, at) => {
    // Code that never ran fails on every board, so this board is not worth keeping.
    if (!fault || fault.reason === "is not written yet" || fault.reason === "does not load") return [];
    const { number: versionNumber = 0, team } = lineup.find(({ groupId }) => groupId === group) ?? {};
    return [{ ...fault, id: `${number}.${at}`, function: name, group, team, versionNumber, kept: false }];
  });
}

function after(saved: ClassGame | undefined, turn: Turn, lineup: Lineup): ClassGame {
  const number = (saved?.number ?? 0) + 1;
  const catches = [...caughtCallsIn(turn, number, lineup), ...(saved?.catches ?? [])];
  const teams = lineup.flatMap(({ groupId, team }) => (team ? [[groupId, team]] : []));
  return {
    turn,
    teams: teams.length > 0 ? Object.fromEntries(teams) : undefined,
    number,
    best: Math.max(saved?.best ?? 0, turn.score),
    catches: catches.slice(0, MAX_CAUGHT_CALLS),
  };
}

/** What is saved has the catches of earlier moves too, newest first. */
function viewOf({ teams, turn, number, best, catches }: ClassGame): ClassGame {
  return { turn, number, best, teams, catches: catches.filter(({ id }) => id.startsWith(`${number}.`)) };
}

const GRID = v.pipe(v.array(v.array(v.number())), v.length(STANDARD_SIZE));
const SAVED = {
  turn: v.object({ grid: GRID, before: GRID, steps: v.array(v.object({ grid: GRID })) }),
  number: POSITIVE,
  best: v.number(),
  catches: v.array(v.object({ id: v.string() })),
};

export async function openSharedGame(
  { folder, merge }: LessonConfig,
  inbox: Inbox,
  onChange: () => void,
): Promise<SharedGame> {
  const path = join(folder, "game.json");
  const player = lessonThread();
  const queue = makeQueue();
  const known = loadStored<ClassGame>(path, SAVED);
  // A new game is dealt even when there is a saved one, to start the thread before the first move.
  const opening = await player.ask("turn", { lineup: [] });
  let saved = known ?? after(undefined, opening, []);
  saveStored(path, saved);

  const save = (next: ClassGame): void => {
    saveStored(path, next);
    saved = next;
    onChange();
  };

  const play = async (direction?: Direction): Promise<void> => {
    if (direction && saved.turn.over) return;
    const lineup = lineupOf(inbox, saved.number);
    const move = direction && { game: saved.turn, direction };
    save(after(saved, await player.ask("turn", { lineup, merge, move }), lineup));
  };

  return {
    view: () => viewOf(saved),
    play: (direction) => queue.run(() => play(direction)),
    findCaughtCall: (id) => saved.catches.find((each) => each.id === id),
    markKept: ({ id }) => {
      const catches = saved.catches.map((each) => (each.id === id ? { ...each, kept: true } : each));
      save({ ...saved, catches });
    },
  };
}
