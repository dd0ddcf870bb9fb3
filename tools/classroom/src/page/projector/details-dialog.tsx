import type { FunctionResult } from "@class2048/grader";
import { FindingView } from "@class2048/grader/core";
import { firstToShow, STATUS } from "@class2048/page-kit";
import { groupWithId } from "@class2048/rules";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Card, Details, TeamStanding } from "../../view.ts";
import { useAnswer } from "../ask.ts";
import { standingOf } from "../words.ts";
import { AddFiles } from "./add-files.tsx";
import { StepThrough } from "./step-through.tsx";

type Shown = NonNullable<Details["inUse"]>;

function FunctionView({ result }: { result: FunctionResult }): VNode {
  const { name, status, findings, boardsChecked, badges } = result;
  if (status !== "pass" && findings[0]) return <FindingView finding={findings[0]} />;
  return (
    <div class="finding">
      <p class="verdict">{`${STATUS[status].sign} ${name} is right on all ${boardsChecked} boards.`}</p>
      <p>{badges.map((badge) => `★ ${badge}`).join("  ")}</p>
      {findings[0]?.severity === "warning" && <p class="hint">{`Stretch: ${findings[0].message}`}</p>}
    </div>
  );
}

/** One function at a time, so that it can be read from the back row. The first with a fault comes first. */
function Functions({ number: version, result: { functions }, path }: Shown & { path: string }): VNode {
  // The version being stepped through stays on screen, even if a newer one is handed in.
  const [stepped, step] = useState<{ path: string; version: number }>();
  const [chosen, choose] = useState<string>();
  const shown = functions.find(({ name }) => name === chosen) ?? firstToShow(functions);
  const canStep = shown.status === "fail" && shown.findings[0]?.case !== undefined;
  return (
    <>
      <div class="choices">
        {functions.map(({ name, status }) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === shown.name}
            onClick={() => {
              choose(name);
              step(undefined);
            }}
          >
            {`${name}: ${STATUS[status].sign} ${STATUS[status].word}`}
          </button>
        ))}
        {(canStep || stepped) && (
          <button
            type="button"
            class="main"
            onClick={() => step(stepped ? undefined : { path: `${path}/${version}/${shown.name}`, version })}
          >
            {stepped ? "Show the hint" : "Step through"}
          </button>
        )}
      </div>
      {stepped ? <StepThrough {...stepped} /> : <FunctionView result={shown} />}
    </>
  );
}

function TeamDetails({ team, title }: { team: TeamStanding; title: string }): VNode {
  const path = `instructor/groups/${team.key}`;
  const { answer: { inUse, latest } = {}, refusal } = useAnswer<Details>(path, team);
  const [wantsLatest, setWantsLatest] = useState(false);
  const [shown, other] = wantsLatest ? [latest, inUse] : [inUse, latest];
  const version =
    shown && `version ${shown.number}, ${shown.number === inUse?.number ? "in use" : "not in use"}`;
  return (
    <>
      <header class="spread">
        <h2 id="details-title">
          {title} <small>{version}</small>
        </h2>
        {other && other.number !== shown?.number && (
          <button
            type="button"
            onClick={() => setWantsLatest(!wantsLatest)}
          >{`See version ${other.number}`}</button>
        )}
        <button type="button" onClick={({ currentTarget }) => currentTarget.closest("dialog")?.close()}>
          Close
        </button>
      </header>
      {shown ? (
        <Functions {...shown} path={path} />
      ) : (
        <p class="finding">{refusal ?? (team.inUse ? "" : "Nothing is handed in yet.")}</p>
      )}
    </>
  );
}

interface Props {
  card: Card;
  showsTeams: boolean;
  /** The team to show first. */
  firstKey?: string;
  onClose: () => void;
}

export function DetailsDialog({ card, showsTeams, firstKey, onClose }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [chosenKey, choose] = useState(firstKey);
  useEffect(() => dialog.current?.showModal(), []);
  const team = card.teams.find(({ key }) => key === chosenKey) ?? card.teams[0];
  const who = showsTeams ? `Team ${team.team}` : `Group ${card.id}`;
  return (
    <dialog
      ref={dialog}
      class="details"
      aria-labelledby="details-title"
      data-key={team.key}
      onClose={onClose}
    >
      {card.teams.length > 1 && (
        <div class="choices teams-of-task">
          {card.teams.map((each) => (
            <button
              key={each.key}
              type="button"
              aria-pressed={each === team}
              data-key={each.key}
              onClick={() => choose(each.key)}
            >
              {`Team ${each.team} ${standingOf(each).sign}`}
              <span class="unseen">{` ${standingOf(each).word}`}</span>
            </button>
          ))}
          <AddFiles label={`Add a file for team ${team.team}`} teamKey={team.key} />
        </div>
      )}
      <TeamDetails key={team.key} team={team} title={`${who}: ${groupWithId(card.id).title}`} />
    </dialog>
  );
}
