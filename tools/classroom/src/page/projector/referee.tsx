import { notify, showError } from "@class2048/page-kit";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Card, CaughtCall, ClassGame } from "../../view.ts";
import { ask } from "../ask.ts";
import { hasTeams } from "../words.ts";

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

interface Props {
  game: ClassGame;
  /** The step that slow motion shows. */
  at?: number;
  cards: Card[];
  isInstructor: boolean;
}

/** The catches of the last move that had any, one at a time. Each stays until its code is replaced. */
export function Referee({ game, at, cards, isInstructor }: Props): VNode | null {
  const stepId = `${game.number}.${at}`;
  const [chosen, choose] = useState<{ id: string; stepId: string }>();
  const catches = game.catches.filter((each) => isStillInUse(each, cards));
  const withId = (id?: string): CaughtCall | undefined => catches.find((each) => each.id === id);
  const caught = withId(chosen?.stepId === stepId ? chosen.id : stepId) ?? withId(chosen?.id) ?? catches[0];
  if (!caught) return null;
  const place = catches.indexOf(caught) + 1;
  return (
    <div class="referee spread">
      <p>
        <b>{caught.team && hasTeams(cards) ? `⚑ Team ${caught.team}:` : "⚑ Caught:"}</b>{" "}
        {`${caught.function} ${caught.reason}.`}
      </p>
      {catches.length > 1 && (
        <button
          type="button"
          class="next"
          onClick={() => choose({ id: catches[place % catches.length].id, stepId })}
        >
          {`${place}/${catches.length} ›`}
          <span class="unseen"> Next catch</span>
        </button>
      )}
      {isInstructor && (
        <button type="button" aria-disabled={caught.kept} onClick={() => keep(caught).catch(showError)}>
          {caught.kept ? "✓ Kept" : "Keep board"}
        </button>
      )}
    </div>
  );
}
