// The instructor's word on a hand-in replaces the evidence.
import type { Adjustments } from "./adjustments.ts";
import { unique } from "./names.ts";
import type { HandIn } from "./read-results.ts";
import type { Owner } from "./roster-index.ts";
import type { Teams } from "./teams.ts";

/** What `ignore` names a hand-in's marks by, so that the line lapses when the work is replaced. */
export const marksOf = ({ results }: HandIn): string => results.map(({ score }) => score).join("+");

/** Changes `owners` and its hand-ins. Returns the lines that name no submission. */
export function decide(
  owners: Map<HandIn, Owner>,
  teams: Teams,
  decided: Adjustments,
): [name: string, line: number][] {
  const unused = new Map([...decided.owners, ...decided.ignored].map(([name, { line }]) => [line, name]));
  const lineFor = <Line extends { line: number }>(
    lines: Map<string, Line>,
    { label, name }: HandIn,
  ): Line | undefined => {
    const found = lines.get(label.normalize()) ?? lines.get(name.normalize());
    unused.delete(found?.line ?? 0);
    return found;
  };
  for (const [handIn, found] of owners) {
    const ignored = lineFor(decided.ignored, handIn)?.marks;
    handIn.isUnreadIgnored = ignored === "unread";
    const named =
      ignored === marksOf(handIn) ? { students: [], team: undefined } : lineFor(decided.owners, handIn);
    if (!named) continue;
    const team = named.team && teams.withLabel(named.team);
    owners.set(handIn, {
      isSure: true,
      isDecided: true,
      isStranger: found.isStranger,
      teams: team ? [team] : unique(named.students.flatMap(teams.teamsOf)),
      senders: found.isSure ? found.senders : [],
    });
  }
  return [...unused].map(([line, name]) => [name, line]);
}
