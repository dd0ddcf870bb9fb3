import type { GameCall } from "@class2048/game";
import { PanelView } from "@class2048/grader/core";
import { notify, showError } from "@class2048/page-kit";
import { RULES } from "@class2048/rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Card, CaughtCall, ClassGame } from "../../view.ts";
import { ask } from "../ask.ts";
import { FullScreen, Heading } from "./full-screen.tsx";

async function keep({ id }: CaughtCall): Promise<void> {
  const { file, isLessonOnly } = await ask<{ file: string; isLessonOnly: boolean }>("instructor/keep", {
    id,
  });
  notify(isLessonOnly ? `Kept for this lesson only, as ${file}.` : `Kept as the fixture ${file}.`);
}

function isStillInUse({ group, team, versionNumber }: CaughtCall, cards: Card[]): boolean {
  const teams = cards.find(({ id }) => id === group)?.teams ?? [];
  return (teams.find((each) => each.team === team) ?? teams[0])?.inUse?.number === versionNumber;
}

/** The right answer is the one that the stand-in gave. */
function Answers({ caught, step }: { caught: CaughtCall; step: GameCall }): VNode {
  const { given, got, reason } = caught;
  const right = step.returned === undefined || Array.isArray(got) ? step.grid : String(step.returned);
  // Where a tile is placed at random, a cell that differs from the stand-in's may still be right.
  const isRandom = RULES[caught.function].family === "random";
  const differs = (row: number, col: number): boolean =>
    !isRandom && Array.isArray(got) && got[row][col] !== step.grid[row]?.[col];
  const hasNoAnswer = reason === "crashed" || reason === "never finished";
  return (
    <div class="panels">
      <PanelView title="Given" value={given} />
      {got !== undefined && <PanelView title="Their answer" value={got} isMarked={differs} />}
      {hasNoAnswer && <PanelView title="Their answer" value="none" />}
      <PanelView title={isRandom ? "A right one" : "Right answer"} value={right} />
    </div>
  );
}

interface Props {
  game: ClassGame;
  /** The step that slow motion shows. */
  at?: number;
  cards: Card[];
  isInstructor: boolean;
}

/** The catches of the move on the board, one at a time. A catch also leaves when its code is replaced. */
export function Referee({ game, at, cards, isInstructor }: Props): VNode | null {
  const idOf = (step?: number): string => `${game.number}.${step}`;
  const stepId = idOf(at);
  const [chosen, choose] = useState<{ id: string; stepId: string }>();
  const [enlargedId, enlarge] = useState<string>();
  const catches = game.catches.filter((each) => isStillInUse(each, cards));
  const withId = (id?: string): CaughtCall | undefined => catches.find((each) => each.id === id);
  const caught =
    withId(enlargedId) ??
    withId(chosen?.stepId === stepId ? chosen.id : stepId) ??
    withId(chosen?.id) ??
    catches[0];
  const step = game.turn.steps.find((_, place) => idOf(place) === caught?.id);
  if (!step) return null;
  const place = catches.indexOf(caught) + 1;
  const who = `⚑ Team ${caught.team ?? caught.group}:`;
  // Such as two rows that are one array, which no drawing of the board shows.
  const looksRight = JSON.stringify(caught.got) === JSON.stringify(step.grid);
  const what = `${caught.function} ${looksRight ? "has the right tiles, but broke the grid" : caught.reason}.`;
  return (
    <div class="referee">
      <p>
        <b>{who}</b> {what}
      </p>
      <Answers caught={caught} step={step} />
      <div class="actions column">
        {catches.length > 1 && (
          <button type="button" onClick={() => choose({ id: catches[place % catches.length].id, stepId })}>
            {`${place}/${catches.length} ›`}
            <span class="unseen"> Next catch</span>
          </button>
        )}
        <button type="button" onClick={() => enlarge(caught.id)}>
          Enlarge
        </button>
        {isInstructor && (
          <button
            type="button"
            class="keep"
            aria-disabled={caught.kept}
            onClick={() => keep(caught).catch(showError)}
          >
            {caught.kept ? "✓ Kept" : "Keep board"}
          </button>
        )}
      </div>
      {enlargedId === caught.id && (
        <FullScreen onClose={() => enlarge(undefined)}>
          <Heading title={`${who} ${what}`} />
          <div class="finding puzzle">
            <Answers caught={caught} step={step} />
          </div>
        </FullScreen>
      )}
    </div>
  );
}
