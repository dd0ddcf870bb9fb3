import { Board, describeCall, describeTurn, Logo, Scores, useArrowKeys } from "@class2048/page-kit";
import type { Direction } from "@class2048/rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Card, View } from "../../view.ts";
import { command } from "../ask.ts";
import { Celebration } from "../celebration.tsx";
import { allFunctionsPass, hasTeams } from "../words.ts";
import { useFileDrop } from "./add-files.tsx";
import { DetailsDialog } from "./details-dialog.tsx";
import { GroupCard } from "./group-card.tsx";
import { Referee } from "./referee.tsx";
import { Controls, Join, TallyBars } from "./room.tsx";
import { Steps, useSlowMotion } from "./slow-motion.tsx";

export function Projector({ view, isInstructor }: { view: View; isInstructor: boolean }): VNode {
  const { cards, game, poll, room, present } = view;
  const { turn } = game;
  const [opened, open] = useState<{ id: string; key?: string }>();
  const slow = useSlowMotion(game, poll);
  const isDragging = useFileDrop();
  useArrowKeys((direction: Direction) => command("move", { direction }));

  const step = slow.at === undefined ? undefined : turn.steps[slow.at];
  const openCard = cards.find(({ id }) => id === opened?.id);
  const showsTeams = hasTeams(cards);
  return (
    <main class={`projector ${isDragging ? "dragging" : ""}`}>
      <section class="groups" aria-label="The groups">
        <Progress cards={cards} />
        {cards.map((card) => (
          <GroupCard
            key={card.id}
            card={card}
            steps={step ? [step] : turn.steps}
            flashKey={`${game.number} ${slow.at}`}
            showsTeams={showsTeams}
            playing={game.teams?.[card.id]}
            onOpen={(key) => open({ id: card.id, key })}
          />
        ))}
      </section>
      <section class="stage column" aria-label="The game">
        <header class="spread">
          <Logo />
          <Scores score={turn.score} best={game.best} />
        </header>
        <Board turn={turn} number={game.number} at={slow.at} />
        <Steps steps={turn.steps} at={slow.at} onPick={slow.hold} />
        <p class="caption" aria-live={step ? "polite" : "off"}>
          {step ? describeCall(step, showsTeams ? game.teams?.[step.group] : undefined) : describeTurn(turn)}
        </p>
        <Referee game={game} at={slow.at} cards={cards} isInstructor={isInstructor} />
      </section>
      <section class="room column" aria-label="The room">
        <Join room={room} present={present} />
        <TallyBars poll={poll} />
        {isInstructor ? (
          <Controls turn={turn} poll={poll} slow={slow} />
        ) : (
          <p class="locked quiet">
            To use the controls, open instructor.html. The terminal says where it is.
          </p>
        )}
      </section>
      {openCard && (
        <DetailsDialog
          card={openCard}
          showsTeams={showsTeams}
          firstKey={opened?.key}
          onClose={() => open(undefined)}
        />
      )}
      <Celebration cards={cards} />
    </main>
  );
}

function Progress({ cards }: { cards: Card[] }): VNode {
  const functions = cards.flatMap((card) => card.functions);
  const passing = functions.filter(({ status }) => status === "pass").length;
  const isOurs = allFunctionsPass(cards);
  return (
    <header class={`progress ${isOurs ? "whole" : ""}`}>
      <h2>{isOurs ? "★ Every function is ours" : `${passing} of ${functions.length} functions are ours`}</h2>
      <div class="pips spread">
        {functions.map(({ name }, at) => (
          <span key={name} class={at < passing ? "filled" : ""} />
        ))}
      </div>
    </header>
  );
}
