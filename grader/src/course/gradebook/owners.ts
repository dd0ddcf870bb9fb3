// Whose is a hand-in? What the course site says of its sender beats any file's name.
import type { Sender } from "../../core/record.ts";
import { ownerByName } from "./file-names.ts";
import { idKey, indexBy, unique, wordsOf } from "./names.ts";
import type { HandIn } from "./read-results.ts";
import type { Student } from "./roster.ts";
import { indexRoster, type Owner, type RosterIndex } from "./roster-index.ts";
import type { Team, Teams } from "./teams.ts";

/** A site gives the name of a student, or in a group assignment of the group. */
function bySiteName(name: string, { named, withLabel, sure, teamsOf, near }: RosterIndex): Owner {
  const [found, team] = [named(name), withLabel(name)];
  if (found.length === 1) return sure(found);
  if (found.length === 0 && team) return { isSure: true, teams: [team], senders: [] };
  return { isSure: false, likely: found.length > 0 ? teamsOf(found) : near(name) };
}

function byCanvas({ ids: [id = ""], names: [name = ""] }: Sender, index: RosterIndex): Owner {
  const { ids, named, sure, teamsOf, hasCanvasIds } = index;
  if (/^(studenttest|teststudent)$/.test(name)) return sure([]);
  const withId = ids.get(idKey(id)) ?? [];
  const exact = withId.filter(({ canvasId }) => idKey(canvasId) === idKey(id));
  if (exact.length > 0) return sure(exact);
  // Another column may hold Canvas's ids, or numbers that only happen to be the same.
  const agreed = withId.filter((each) => !each.canvasId && (!each.name || named(name).includes(each)));
  if (agreed.length === 1) return sure(agreed);
  const owner = bySiteName(name, index);
  const likely = owner.isSure ? owner.teams : owner.likely;
  if (owner.isSure && !owner.senders.some(({ canvasId }) => canvasId)) return owner;
  return { isSure: false, likely: unique([...likely, ...teamsOf(withId)]), isStranger: hasCanvasIds };
}

function byMoodle({ number = "", names: [name = ""] }: Sender, index: RosterIndex): Owner {
  const { participants, named, sure, teamsOf } = index;
  const [numbered] = participants.get(number) ?? [];
  const owner = bySiteName(name, index);
  // In a group assignment the number is the group's.
  if (!numbered || (owner.isSure && owner.senders.length === 0)) return owner;
  const words = wordsOf(name);
  const shared = wordsOf(numbered.name).filter((word) => words.includes(word));
  const agrees = named(name).length > 0 ? named(name).includes(numbered) : shared.length > 1;
  if (agrees || !name || !numbered.name) return sure([numbered]);
  return {
    isSure: false,
    likely: owner.isSure ? unique([...owner.teams, ...teamsOf([numbered])]) : owner.likely,
  };
}

function byGradescope(sender: Sender, { ids, named, sure, teamsOf, near }: RosterIndex): Owner {
  const byId = unique([...sender.ids, ...sender.emails].flatMap((key) => ids.get(idKey(key)) ?? []));
  // A student with the same name but another id is someone else.
  const mayBe = ({ schoolId }: Student): boolean => !schoolId || sender.ids.length < sender.names.length;
  const byName = sender.names.map(named).filter((found) => found.length === 1 && mayBe(found[0]));
  const found = byId.length >= sender.names.length ? byId : unique([...byId, ...byName.flat()]);
  if (found.length > 0 && found.length <= Math.max(1, sender.names.length)) return sure(found);
  return { isSure: false, likely: unique([...teamsOf(found), ...sender.names.flatMap(near)]) };
}

function ownerOf(handIn: HandIn, index: RosterIndex): Owner {
  const { sender } = handIn;
  if (sender?.site === "moodle") return byMoodle(sender, index);
  if (sender?.isAnonymous) return { isSure: false, likely: [] };
  if (sender?.site === "canvas") return byCanvas(sender, index);
  return sender?.site === "gradescope" ? byGradescope(sender, index) : ownerByName(handIn, index);
}

export function findOwners(handIns: HandIn[], roster: Student[], teams: Teams): Map<HandIn, Owner> {
  const index = indexRoster(
    roster,
    teams,
    handIns.map(({ name }) => name),
  );
  const owners = new Map(handIns.map((handIn) => [handIn, ownerOf(handIn, index)]));
  // Two ids under one name are two people, and a roster without the site's ids cannot say which is its own.
  const siteIdOf = ({ sender }: HandIn): string =>
    sender?.site === "canvas" ? sender.ids[0] : (sender?.number ?? "");
  const bySender = indexBy([...owners], ([handIn, owner]) =>
    owner.isSure && siteIdOf(handIn) ? owner.senders : [],
  );
  for (const [student, sent] of bySender) {
    if (unique(sent.map(([handIn]) => siteIdOf(handIn))).length < 2) continue;
    for (const [handIn] of sent)
      if (![student.canvasId, student.participant].includes(siteIdOf(handIn)))
        owners.set(handIn, { isSure: false, likely: teams.teamsOf(student), isStranger: true });
  }
  // A worksheet says who was late. A member who sent nothing is shown as overdue, whenever the team's work came.
  for (const [{ sender, isClassCopy }, owner] of owners) {
    const teamsRows = (some: Team[]): Student[] => some.flatMap(({ members }) => members);
    const rows =
      owner.isSure && owner.senders.length > 0
        ? owner.senders
        : teamsRows(owner.isSure ? owner.teams : owner.likely);
    if (sender && !isClassCopy && rows.length > 0 && rows.every(({ isLate }) => isLate)) sender.isLate = true;
  }
  return owners;
}
