import type { GameCall } from "@class2048/game";
import { groupWithId } from "@class2048/rules";
import type { VNode } from "preact";
import type { Card, TeamStanding } from "../../view.ts";
import { describeVersion, standingOf } from "../words.ts";
import { keyAt } from "./add-files.tsx";

interface Props {
  card: Card;
  showsTeams: boolean;
  /** The team whose turn it was. */
  playing?: number;
  /** The steps on show. */
  steps: GameCall[];
  /** The highlight flashes each time that this changes. */
  flashKey: string;
  /** With the key of the team that was clicked, if one was. */
  onOpen: (key?: string) => void;
}

/** For a chip that has no room for more. */
function shortVersion({ inUse, latest }: TeamStanding): string {
  if (!inUse) return "–";
  return latest === inUse.number ? `v${latest}` : `v${inUse.number}, not v${latest}`;
}

export function GroupCard({ card, showsTeams, playing, steps, flashKey, onOpen }: Props): VNode {
  const own = steps.filter((step) => step.group === card.id);
  const hasRun = own.some((step) => !step.standIn);
  const hasStandIn = own.some((step) => step.standIn);
  const { sign, word } = standingOf(card);
  const isAlone = card.teams.length === 1;
  const chip = (team: TeamStanding): VNode => {
    const { sign, word } = standingOf(team);
    const hasPlayed = hasRun && team.team === playing;
    const isHeldBack = team.inUse !== undefined && team.inUse.number !== team.latest;
    const version =
      isAlone || (isHeldBack && card.teams.length <= 3) ? describeVersion(team) : shortVersion(team);
    return (
      <span
        key={`${team.key} ${team.latest}`}
        class={`team ${team.status} ${hasPlayed ? "played" : ""} ${isHeldBack ? "held-back" : ""}`}
        data-key={team.key}
      >
        <span class={card.teams.length <= 2 ? "" : "unseen"}>Team </span>
        {`${team.team} ${team.grading ? "…" : sign}`}
        <span class="unseen">{` ${word}, ${describeVersion(team)}${hasPlayed ? ", ran" : ""}.`}</span>
        <small aria-hidden="true" style={{ "--letters": version.length }}>
          {version}
        </small>
      </span>
    );
  };
  return (
    <button
      type="button"
      class={`card box ${card.status}`}
      data-group={card.id}
      data-key={isAlone ? card.teams[0].key : undefined}
      onClick={(event) => onOpen(keyAt(event))}
    >
      {hasRun && <span key={flashKey} class="light" />}
      <span class="number centred">
        <span class="unseen">Task </span>
        {card.id}
      </span>
      <span class="title">{groupWithId(card.id).title}</span>
      <span key={word} class="status">{`${sign} ${word}`}</span>
      {showsTeams ? (
        <span class="teams">{card.teams.map(chip)}</span>
      ) : (
        <span class="version quiet">{describeVersion(card)}</span>
      )}
      {isAlone && (
        <span class="tags">
          {hasRun && <span class="ran">ran</span>}
          {hasStandIn && <span class="stand-in">stand-in</span>}
        </span>
      )}
    </button>
  );
}
