import { ConfirmButton, notify, showError } from "@class2048/page-kit";
import { type Group, groupWithId } from "@class2048/rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Card, Room, TeamStanding } from "../view.ts";
import { ask, useAnswer } from "./ask.ts";
import { hasTeams } from "./words.ts";

type Codes = Record<string, string>;

type Task = TeamStanding & { group: Group };

interface CodeProps {
  task: Task;
  /** What the buttons call this code. */
  name: string;
  address: string;
  code: string;
  onCodes: (codes: Codes) => void;
}

function Code({ task: { group, key }, name, address, code, onCodes }: CodeProps): VNode {
  const [isShown, setShown] = useState(false);
  const replace = async (): Promise<void> => {
    setShown(false);
    onCodes(await ask<Codes>(`instructor/codes/${key}`, {}));
    notify(`There is a new code ${name}. The old one no longer works.`);
  };
  return (
    <>
      <h3>{`Task ${group.id}: ${group.title}`}</h3>
      <p>
        <a href={`/workbench#${group.id}`}>{`http://${address}/workbench#${group.id}`}</a>
      </p>
      <p class="slip-code">
        Your code: <b class={isShown ? "" : "on-paper"}>{code}</b>
        {!isShown && <b class="on-screen">{`${group.id}-••••-••••`}</b>}
      </p>
      <p>
        {`Or edit packages/${group.package}/src/index.ts, and type `}
        <code>{`pnpm submit ${address}`}</code> with this code after it.
      </p>
      <div class="on-screen">
        <button type="button" onClick={() => setShown(!isShown)}>
          {`${isShown ? "Hide" : "Show"} code ${name}`}
        </button>
        <ConfirmButton
          label={`Replace code ${name}`}
          question="Press again to void this code"
          onConfirm={() => replace().catch(showError)}
        />
      </div>
    </>
  );
}

/** Each team with its tasks, in order of number. */
function tasksByTeam(cards: Card[]): [number, Task[]][] {
  const tasks = cards.flatMap(({ id, teams }) => teams.map((team) => ({ ...team, group: groupWithId(id) })));
  const numbers = [...new Set(tasks.map(({ team }) => team))].sort((a, b) => a - b);
  return numbers.map((number) => [number, tasks.filter(({ team }) => team === number)]);
}

/** The screen may be mirrored, so codes are printed but hidden on screen until asked for. */
export function Slips({ room, cards }: { room: Room; cards: Card[] }): VNode {
  const [newCodes, setCodes] = useState<Codes>();
  const { answer, refusal } = useAnswer<Codes>("instructor/codes");
  const codes = newCodes ?? answer;
  const showsTeams = hasTeams(cards);
  return (
    <main class="slips">
      <header class="on-screen">
        <h1>The teams' slips</h1>
        <p>
          {refusal || "The codes are hidden here, but the print preview shows them. Stop mirroring first."}
        </p>
        {!room.lan && <p>⚠ This address works only on this laptop. Start with --lan before you print.</p>}
        <button type="button" class="main" disabled={!codes} onClick={() => print()}>
          Print the slips
        </button>
        <a href="/projector">Back to the projector</a>
      </header>
      <ul>
        {codes &&
          tasksByTeam(cards).map(([team, tasks]) => (
            <li key={team} class="slip">
              <h2>{`Team ${team}`}</h2>
              <p>
                Open the address below, and <b>join with the code, once on each device</b>.
                {tasks.length > 1 && " Any of your codes opens all your tasks."} Your team and{" "}
                <b>your instructor can see your drafts</b> as you type. Press Hand in to send your work.
              </p>
              {tasks.map((task) => (
                <Code
                  key={task.key}
                  task={task}
                  name={showsTeams ? `${task.group.id} of team ${team}` : task.group.id}
                  address={room.address}
                  code={codes[task.key]}
                  onCodes={setCodes}
                />
              ))}
              <p>If the projector shows another address, use that one.</p>
              <p>In a terminal with no pnpm, type npm run in its place (npm.cmd run in PowerShell).</p>
            </li>
          ))}
      </ul>
    </main>
  );
}
