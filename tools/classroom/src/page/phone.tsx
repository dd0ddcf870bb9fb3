import type { Move, Turn } from "@class2048/game";
import { Board, clearNotice, Gamepad, inOrder, Logo, notify, OwnGame, STATUS } from "@class2048/page-kit";
import { type Direction, sameGrid } from "@class2048/rules";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PollView, View } from "../view.ts";
import { ask } from "./ask.ts";
import { Celebration } from "./celebration.tsx";
import { Countdown } from "./countdown.tsx";

const VOTE_LIMIT_MS = 4000;

const PROMPTS: Record<PollView["state"], string> = {
  off: "Try My game while you wait.",
  open: "Swipe, or press an arrow.",
  paused: "Wait for voting to go on.",
  closed: "The next round is coming.",
};

/** It stays until the next move, so there is time to read it. */
function describeLastMove({ direction, before, grid }: Turn): string {
  if (!direction) return "A new game.";
  return sameGrid(before, grid) ? `Nothing moved: no tile can go ${direction}.` : `Last move: ${direction}.`;
}

function Voting({ view, isConnected }: { view: View; isConnected: boolean }): VNode {
  const { game, poll, vote } = view;
  const [sending, setSending] = useState(0);
  // Only the server says that a vote is counted.
  const chosen = isConnected && vote?.round === poll.round ? vote.direction : undefined;
  const isOpen = isConnected && poll.state === "open";
  useEffect(() => {
    if (isOpen) clearNotice();
  }, [isOpen, poll.round]);

  const send = (direction: Direction): void => {
    if (poll.state === "closed") notify("Too late for that round. Vote in the next one.");
    if (!isOpen) return;
    clearNotice();
    inOrder(() => {
      setSending((count) => count + 1);
      const answer = ask("vote", { round: poll.round, direction }, VOTE_LIMIT_MS);
      return answer.finally(() => setSending((count) => count - 1));
    });
  };

  const status = (): string => {
    if (!isConnected) return "Wait to vote.";
    if (sending > 0) return "Sending…";
    return chosen ? `✓ You voted ${chosen}.` : PROMPTS[poll.state];
  };
  return (
    <>
      {isConnected ? <Countdown poll={poll} /> : <h2 class="countdown">No connection</h2>}
      <Gamepad onMove={send} isDisabled={!isOpen} chosen={chosen} tally={poll.tally}>
        <Board turn={game.turn} number={game.number} />
      </Gamepad>
      <p class="caption spread wrap">
        <span role="status">{status()}</span> <b>{`Score ${game.turn.score}`}</b>
        <span class="last-move">{describeLastMove(game.turn)}</span>
      </p>
    </>
  );
}

const MOVE_LIMIT_MS = 8000;

/** The class's code runs on the server, so that no team's source reaches a phone. */
function takeTurn(move?: Move): Promise<Turn> {
  return ask("solo", move ?? {}, MOVE_LIMIT_MS);
}

export function Phone({ view, isConnected }: { view: View; isConnected: boolean }): VNode {
  const [isOwn, setOwn] = useState(false);
  useEffect(clearNotice, [isOwn]);
  return (
    <main class="phone column">
      <header class="spread">
        <Logo />
        <nav class="choices" aria-label="Which game">
          <button type="button" aria-pressed={!isOwn} onClick={() => setOwn(false)}>
            Vote{isOwn && isConnected && view.poll.state === "open" && " now!"}
          </button>
          <button type="button" aria-pressed={isOwn} onClick={() => setOwn(true)}>
            My game
          </button>
        </nav>
      </header>
      {isOwn ? (
        <OwnGame takeTurn={takeTurn} storageKey="class2048" />
      ) : (
        <Voting view={view} isConnected={isConnected} />
      )}
      <ul class="standings wrap" aria-label="The tasks">
        {view.cards.map(({ id, status }) => (
          <li key={id} class={status}>
            <span
              role="img"
              aria-label={`Task ${id}: ${STATUS[status].word}`}
            >{`${id} ${STATUS[status].sign}`}</span>
          </li>
        ))}
        <li>
          <a href="/workbench" aria-label="Code in the workbench" class="gold">
            Code
          </a>
        </li>
      </ul>
      <Celebration cards={view.cards} />
    </main>
  );
}
