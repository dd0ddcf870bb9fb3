import type { Move, Turn } from "@class2048/game";
import type { FindingCase } from "@class2048/grader/core";
import { OwnGame } from "@class2048/page-kit";
import type { Group } from "@class2048/rules";
import type { Sources } from "@class2048/sandbox/core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { askPlayer, settings } from "../context.ts";
import { keyOf } from "../drafts/storage.ts";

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
