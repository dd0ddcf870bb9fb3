import type { Move, Turn } from "@class2048/game";
import { clearNotice, Logo, OwnGame, STATUS } from "@class2048/page-kit";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { View } from "../../view.ts";
import { ask } from "../ask.ts";
import { Celebration } from "../celebration.tsx";
import { Voting } from "./voting.tsx";

const MOVE_LIMIT_MS = 8000;

/** The class's code runs on the server, so that no group's source reaches a phone. */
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
      <ul class="standings wrap" aria-label="The groups">
        {view.cards.map(({ id, status }) => (
          <li key={id} class={status}>
            <span
              role="img"
              aria-label={`Group ${id}: ${STATUS[status].word}`}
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
