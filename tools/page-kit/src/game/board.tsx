import type { Turn } from "@class2048/game";
import { screenReaderText, tileClass } from "@class2048/grader/core";
import { cellsOf } from "@class2048/rules";
import type { VNode } from "preact";
import { ConfirmButton } from "../buttons.tsx";
import { type Tile, tilesOfStep, tilesOfTurn } from "./motion.ts";
import { describeTurn } from "./words.ts";

function TileView({ value, from, to, kind }: Tile): VNode {
  const places = { "--from-row": from[0], "--from-col": from[1], "--row": to[0], "--col": to[1] };
  return (
    <div class={`tile ${kind}`} style={places}>
      <div class={tileClass(value)}>{value}</div>
    </div>
  );
}

interface Props {
  turn: Turn;
  /** A new number plays the animation again. */
  number: number;
  /** Shows this one step, slowly. */
  at?: number;
}

export function Board({ turn, number, at }: Props): VNode {
  const isWholeMove = at === undefined;
  const tiles = isWholeMove ? tilesOfTurn(turn) : tilesOfStep(turn, at);
  const ending = turn.over ? "Game over." : turn.won ? "2048 is made!" : "";
  return (
    <div class={`board ${isWholeMove ? "" : "slow"} ${turn.won ? "won" : ""}`} translate={false}>
      <div
        class="cells"
        role="img"
        aria-label={`The board. ${screenReaderText(isWholeMove ? turn.grid : turn.steps[at].grid)}`}
      >
        {cellsOf(turn.grid.length).map((cell) => (
          <div key={String(cell)} class="cell" />
        ))}
        <div key={`${number} ${at}`} class="tiles">
          {tiles.map((tile) => (
            <TileView key={`${tile.kind} ${tile.from} ${tile.to}`} {...tile} />
          ))}
        </div>
      </div>
      {turn.won && <p class="ribbon gold">★ 2048!</p>}
      {turn.over && isWholeMove && <p class="over centred">Game over</p>}
      <p class="unseen" role="status">
        {`${describeTurn(turn)} Score ${turn.score}. ${ending} ${screenReaderText(turn.grid)}`}
      </p>
    </div>
  );
}

// What stands above a game's board.

export function Logo(): VNode {
  return (
    <h1 class="logo">
      Our <span class="gold">2048</span>
    </h1>
  );
}

export function Scores({ score, best }: { score: number; best: number }): VNode {
  return (
    <dl class="scores">
      {Object.entries({ Score: score, Best: best }).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A game in progress takes two presses to throw away. */
export function NewGame({ turn, onRestart }: { turn: Turn; onRestart: () => void }): VNode {
  const question = turn.score > 0 && !turn.over ? "Press again" : undefined;
  return <ConfirmButton label="New game" question={question} onConfirm={onRestart} />;
}
