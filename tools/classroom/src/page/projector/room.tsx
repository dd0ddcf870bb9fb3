// The projector's right-hand column: how to join, the votes, and the instructor's controls.

import type { Turn } from "@class2048/game";
import { ARROWS, NewGame } from "@class2048/page-kit";
import { DIRECTIONS } from "@class2048/rules";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { renderSVG } from "uqr";
import { type PollView, ROUND_SECONDS, type Room } from "../../view.ts";
import { command } from "../ask.ts";
import { Countdown } from "../countdown.tsx";
import { AddFiles } from "./add-files.tsx";
import type { SlowMotion } from "./slow-motion.tsx";

export function Join({
  room,
  present,
  isConnected,
}: {
  room: Room;
  present: number;
  isConnected: boolean;
}): VNode {
  const link = `http://${room.address}/`;
  const svg = useMemo(() => renderSVG(link, { border: 3 }), [link]);
  return (
    <div class={`join box quiet ${isConnected ? "" : "offline"}`}>
      <div role="img" aria-label={`A QR code for ${link}`} dangerouslySetInnerHTML={{ __html: svg }} />
      <p class="address" style={{ "--letters": room.address.length }}>
        {room.address}
      </p>
      <p>
        {isConnected
          ? `${room.lan ? "Scan to play" : "Needs --lan"} · ${present} here`
          : "The server is not answering"}
      </p>
    </div>
  );
}

export function TallyBars({ poll, isConnected }: { poll: PollView; isConnected: boolean }): VNode {
  if (!isConnected)
    return (
      <div class="tally box">
        <h2 class="countdown">No connection</h2>
        <p class="quiet">No vote can be counted until it is back.</p>
      </div>
    );
  const most = Math.max(1, ...Object.values(poll.tally));
  return (
    <div class="tally box">
      <Countdown poll={poll} />
      <ul>
        {DIRECTIONS.map((direction) => (
          <li
            key={direction}
            class={poll.tally[direction] === most && (poll.winner ?? direction) === direction ? "leads" : ""}
          >
            <span role="img" aria-label={direction}>
              {ARROWS[direction]}
            </span>
            <div class="bar">
              <div style={{ "--share": poll.tally[direction] / most }} />
            </div>
            <b data-direction={direction}>{poll.tally[direction]}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface ControlsProps {
  turn: Turn;
  poll: PollView;
  slow: SlowMotion;
  isConnected: boolean;
}

export function Controls({ turn, poll, slow, isConnected }: ControlsProps): VNode {
  const isVoting = isConnected && (poll.state === "open" || poll.state === "closed");
  const nextLength = ROUND_SECONDS.find((seconds) => seconds > poll.seconds) ?? ROUND_SECONDS[0];

  const toggleSlow = (): void => {
    if (isVoting) command("pause");
    slow.toggle();
  };

  return (
    <nav class="controls" aria-label="The instructor's controls">
      <button
        type="button"
        class="main"
        disabled={!isConnected}
        onClick={() => command(isVoting ? "pause" : "start")}
      >
        {isVoting ? "Pause voting" : "Start voting"}
      </button>
      <button type="button" onClick={() => command("seconds", { seconds: nextLength })}>
        {`${poll.seconds} s rounds`}
      </button>
      <button type="button" aria-pressed={slow.isOn} onClick={toggleSlow}>
        {slow.isOn && "✓ "}Slow motion
      </button>
      <NewGame turn={turn} onRestart={() => command("restart")} />
      <AddFiles label="Add a file" />
      <a href="/slips">Slips</a>
    </nav>
  );
}
