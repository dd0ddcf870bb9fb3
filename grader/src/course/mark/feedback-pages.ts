// Who gets which feedback page, once the grades are known.
import { storyOf } from "../feedback/grade-view.tsx";
import type { Feedback } from "../feedback/page.tsx";
import { compareAge } from "../gradebook/attempts.ts";
import type { Claim } from "../gradebook/doubts.ts";
import type { Gradebook } from "../gradebook/gradebook.ts";
import { resultsIn } from "../gradebook/holdings.ts";
import { countedIn, type Outcome, teamsKey } from "../gradebook/make-grades.ts";
import { indexBy, unique } from "../gradebook/names.ts";
import type { Graded, HandIn } from "../gradebook/read-results.ts";
import type { Student } from "../gradebook/roster.ts";

const causesIn = (handIns: HandIn[]): string[] => handIns.flatMap(({ problem }) => problem?.cause ?? []);

/** Never another team's package from a merged clone. */
function workOf({ claims, doubts }: Outcome): Graded[] {
  const own = ({ handIns, tasks }: Claim): Graded[] =>
    resultsIn(handIns).filter(({ id, handIn }) => tasks.includes(id) || handIn.results.length === 1);
  if (doubts.some(({ kind }) => ["inherited", "section", "tasks", "together"].includes(kind))) return [];
  return doubts.length > 0 ? claims.flatMap(own) : countedIn(claims);
}

/** Whether a page that is named after this upload reaches these members, and nobody else. */
function reaches(handIn: HandIn, members: Outcome[], owners: Gradebook["owners"]): boolean {
  const [site, owner] = [handIn.sender?.site, owners.get(handIn)];
  if (!owner?.isSure || owner.isStranger || (site !== "canvas" && site !== "moodle")) return false;
  if (owner.senders.length > 0) return members.some(({ student }) => owner.senders.includes(student));
  // Moodle would take a group's number for a participant's.
  return site === "canvas" || owner.teams.every(({ label }) => label === "");
}

/** A course site takes a page for each sender's newest upload. */
function newestUploads(handIns: HandIn[]): HandIn[] {
  const bySender = indexBy(handIns, ({ sender }) => [
    JSON.stringify([sender?.ids, sender?.names, sender?.number]),
  ]);
  return [...bySender.values()].map((own) => own.toSorted(compareAge)[own.length - 1]);
}

const isSkipped = ({ grade, doubts }: Outcome): boolean => grade === undefined && doubts.length === 0;

function teamPages(
  all: Outcome[],
  { column: { outOf }, owners }: Gradebook,
  nameOf: (student: Student) => string,
): Feedback[] {
  const members = all.filter((each) => !isSkipped(each));
  if (members.length === 0) return [];
  const [{ claims, student }] = members;
  const handIns = unique(claims.flatMap((claim) => claim.handIns));
  const pageOf = (outcome: Outcome, submission: string): Feedback => ({
    submission,
    groups: workOf(outcome),
    causes: causesIn(handIns),
    story: storyOf(outcome, outOf),
    isHeld: outcome.grade === undefined,
  });
  const pages = members.map((each) => pageOf(each, nameOf(each.student)));
  const keyOf = ({ story, groups }: Feedback): string =>
    JSON.stringify([story, groups.map(({ submission }) => submission)]);
  const isAlike = members.length === all.length && unique(pages.map(keyOf)).length === 1;
  const [first] = pages;
  if (first.groups.length + first.causes.length === 0 && pages.every(({ isHeld }) => isHeld)) return [];

  // Moodle's worksheet has each student's own number.
  if (members.every((each) => each.student.participant)) {
    return members.map(({ student: { name, participant: number } }, at) => ({
      ...pages[at],
      sender: { site: "moodle", names: name ? [name] : [], ids: [], emails: [], number },
    }));
  }
  // The whole team can read the page that goes through the site, so it has nothing of one member's own.
  const shared = isAlike
    ? first
    : { ...first, story: undefined, isHeld: pages.every(({ isHeld }) => isHeld) };
  const uploads = newestUploads(handIns.filter((each) => reaches(each, members, owners))).map(
    ({ name, sender }) => ({ ...shared, submission: name, sender }),
  );
  if (!isAlike) return [...uploads, ...pages];
  const label = claims.length === 1 ? claims[0].team.label : student.team;
  return uploads.length > 0 ? uploads : [{ ...first, submission: label || first.submission }];
}

export function feedbackFor(book: Gradebook): Feedback[] {
  const { outcomes, questions, column } = book;
  const byTeams = indexBy(outcomes, (outcome) => [teamsKey(outcome)]);
  const byName = indexBy(outcomes, ({ student }) => [student.name]);
  const nameOf = ({ name, login, email, schoolId, canvasId, row }: Student): string =>
    byName.get(name)?.length === 1
      ? name
      : `${name} ${login || email || schoolId || canvasId || `row ${row}`}`.trim();
  const strays = questions.flatMap(({ handIn }) => (handIn && !handIn.isClassCopy ? handIn : []));
  return [
    ...[...byTeams.values()].flatMap((members) => teamPages(members, book, nameOf)),
    ...strays.map((handIn) => ({
      submission: handIn.name,
      sender: handIn.sender,
      groups: handIn.results,
      causes: causesIn([handIn]),
      story: { outOf: column.outOf, steps: [], comments: [] },
      isHeld: true,
    })),
  ];
}
