import type { Move, Turn } from "@class2048/game";
import { type FindingCase, SmallBoard } from "@class2048/grader/core";
import { Gamepad, inOrder, OwnGame, Scores } from "@class2048/page-kit";
import type { Direction, Group } from "@class2048/rules";
import type { Sources } from "@class2048/sandbox/core";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LabMove } from "../../worker/lab-player.ts";
import { askPlayer, settings } from "../context.ts";
import { keyOf } from "../drafts/drafts.ts";
import { Prints } from "./run-view.tsx";

interface Props {
  group: Group;
  sources: Sources;
  onTry: (given: FindingCase) => void;
}

/** The class's game, with stand-ins for the other groups. */
export function Play({ group, sources, onTry }: Props): VNode {
  const code = JSON.stringify(sources);
  const [playedCode, setPlayedCode] = useState<string>();
  const takeTurn = async (move?: Move): Promise<Turn> => {
    const lineup = [{ groupId: group.id, sources }];
    const turn = await askPlayer("turn", { lineup, merge: settings.merge, move });
    setPlayedCode(code);
    return turn;
  };
  const ownPart = ({ steps }: Turn): VNode => {
    if (playedCode !== code) return <p>Make a move to play on your code as it is now.</p>;
    const own = steps.filter((step) => step.group === group.id);
    const { fault, function: task } = own.find((step) => step.fault) ?? {};
    if (!fault || !task)
      return <p>{own.length > 0 ? "✓ Your code did its part." : "That move did not need your code."}</p>;
    return (
      <p>
        {`Your ${task} ${fault.reason}, so a stand-in took over. `}
        <button
          type="button"
          class="line"
          onClick={() => onTry({ task, grid: fault.given, args: fault.args, seed: 1 })}
        >
          Try that board
        </button>
      </p>
    );
  };
  return (
    <div class="play column">
      <OwnGame takeTurn={takeTurn} storageKey={keyOf(`game.${group.id}`)} below={ownPart} />
    </div>
  );
}

const MS_A_PASS = 70;

/** The lab's own game, shown one pass at a time. New code starts a new game, since the old instance ran the old code. */
export function LabPlay({ sources }: { sources: Sources }): VNode {
  const [frame, setFrame] = useState<LabMove["frames"][number]>();
  const [best, setBest] = useState(0);
  const [prints, setPrints] = useState<string[]>([]);
  const [problem, setProblem] = useState<string>();
  const show = async (move: LabMove): Promise<void> => {
    setProblem(undefined);
    setPrints(move.prints);
    for (const [at, each] of move.frames.entries()) {
      if (at > 0) await new Promise((resolve) => setTimeout(resolve, MS_A_PASS));
      setFrame(each);
      setBest((last) => Math.max(last, Number(each.score) || 0));
    }
  };
  const play = (command?: Direction | "reset"): void =>
    inOrder(() =>
      askPlayer("labMove", { sources, command }).then(show, (error: Error) => setProblem(error.message)),
    );
  useEffect(() => play(), [JSON.stringify(sources)]);
  return (
    <div class="play column">
      {frame && (
        <>
          <div class="own-scores spread">
            <Scores score={Number(frame.score)} best={best} />
            <button type="button" onClick={() => play("reset")}>
              Reset
            </button>
          </div>
          <Gamepad onMove={(direction) => problem || play(direction)} isDisabled={problem !== undefined}>
            <div class="board" aria-live="polite">
              <SmallBoard grid={frame.grid} />
            </div>
          </Gamepad>
        </>
      )}
      <p role="status">
        {problem ? `${problem} Verdict has a hint.` : "Every move here is made by your own code."}
      </p>
      <Prints lines={prints} />
    </div>
  );
}
