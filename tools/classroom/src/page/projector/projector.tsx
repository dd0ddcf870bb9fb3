import type { GameCall } from "@class2048/game";
import {
  Board,
  describeCall,
  describeTurn,
  Logo,
  readStored,
  Scores,
  store,
  useArrowKeys,
} from "@class2048/page-kit";
import type { Direction } from "@class2048/rules";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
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

const CLOSED_KEY = "class2048.closed-draft";

/** The work that the instructor has sent here, until it is closed on this page or on their phone. */
function useShownWork({ shown }: View, isInstructor: boolean): [View["shown"], close: () => void] {
  // Stored, since the server may not hear of the closing before a reload.
  const [closedAt, setClosedAt] = useState(() => readStored(CLOSED_KEY));
  const close = (): void => {
    store(CLOSED_KEY, String(shown?.at));
    setClosedAt(String(shown?.at));
    command("teams/hide");
  };
  return [isInstructor && String(shown?.at) !== closedAt ? shown : null, close];
}

interface Props {
  view: View;
  isInstructor: boolean;
  isConnected: boolean;
}

export function Projector({ view, isInstructor, isConnected }: Props): VNode {
  const { cards, game, poll, room, present } = view;
  const { turn } = game;
  const [opened, open] = useState<{ id: string; key?: string }>();
  const [shown, closeShown] = useShownWork(view, isInstructor);
  useEffect(() => {
    if (shown) open(undefined);
  }, [shown?.at]);
  const slow = useSlowMotion(game, poll);
  const isDragging = useFileDrop();
  useArrowKeys((direction: Direction) => command("move", { direction }));

  const step = slow.at === undefined ? undefined : turn.steps[slow.at];
  const openCard = cards.find(({ id }) => id === (shown?.task ?? opened?.id));
  const showsTeams = hasTeams(cards);
  const describeStep = (call: GameCall): string =>
    describeCall(call, showsTeams ? game.teams?.[call.group] : Number(call.group));
  return (
    <main class={`projector ${isDragging ? "dragging" : ""}`}>
      <section class="groups" aria-label="The tasks">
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
        <Steps steps={turn.steps} at={slow.at} describe={describeStep} onPick={slow.hold} />
        <p class="caption" aria-live={step ? "polite" : "off"}>
          {step ? describeStep(step) : describeTurn(turn)}
        </p>
        <Referee game={game} at={slow.at} cards={cards} isInstructor={isInstructor} />
      </section>
      <section class="room column" aria-label="The room">
        <Join room={room} present={present} isConnected={isConnected} />
        <TallyBars poll={poll} isConnected={isConnected} />
        {isInstructor ? (
          <Controls turn={turn} poll={poll} slow={slow} isConnected={isConnected} />
        ) : (
          <p class="locked quiet">
            To use the controls, open instructor.html. The terminal says where it is.
          </p>
        )}
      </section>
      {openCard && (
        <DetailsDialog
          key={shown?.at}
          card={openCard}
          firstKey={shown?.key ?? opened?.key}
          isDraft={Boolean(shown)}
          onClose={shown ? closeShown : () => open(undefined)}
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
