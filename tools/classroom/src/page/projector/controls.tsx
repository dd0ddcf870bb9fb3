import type { Turn } from "@class2048/game";
import { NewGame } from "@class2048/page-kit";
import type { VNode } from "preact";
import { type PollView, ROUND_SECONDS } from "../../view.ts";
import { command } from "../ask.ts";
import { AddFiles } from "./add-files.tsx";
import type { SlowMotion } from "./use-slow-motion.ts";

export function Controls({ turn, poll, slow }: { turn: Turn; poll: PollView; slow: SlowMotion }): VNode {
  const isVoting = poll.state === "open" || poll.state === "closed";
  const nextLength = ROUND_SECONDS.find((seconds) => seconds > poll.seconds) ?? ROUND_SECONDS[0];

  const toggleSlow = (): void => {
    if (isVoting) command("pause");
    slow.toggle();
  };

  return (
    <nav class="controls" aria-label="The instructor's controls">
      <button type="button" class="main" onClick={() => command(isVoting ? "pause" : "start")}>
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
