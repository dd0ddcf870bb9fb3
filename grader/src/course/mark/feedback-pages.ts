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

const causesIn = (handIns: HandIn[]): string[] => handIns.flatMap(({ problem }) => problem?.cause ?? []);

/** Never another team's package from a merged clone. */
function workOf({ claims, doubts }: Outcome): Graded[] {
  const own = ({ handIns, tasks }: Claim): Graded[] =>
    resultsIn(handIns).filter(({ id, handIn }) => tasks.includes(id) || handIn.results.length === 1);
  if (doubts.some(({ kind }) => kind === "inherited" || kind === "section" || kind === "tasks")) return [];
  return doubts.length > 0 ? claims.flatMap(own) : countedIn(claims);
}

/** A course site takes a page for each sender's newest upload. */
function siteUploads(handIns: HandIn[]): HandIn[] {
  const bySender = indexBy(handIns, ({ sender }) =>
    sender?.site === "canvas" || sender?.site === "moodle"
      ? [JSON.stringify([sender.ids, sender.names, sender.number])]
      : [],
  );
  return [...bySender.values()].map((own) => own.toSorted(compareAge)[own.length - 1]);
}

function teamPages(members: Outcome[], outOf: number): Feedback[] {
  const [{ claims, student }] = members;
  const handIns = unique(claims.flatMap((claim) => claim.handIns));
  const pageOf = (outcome: Outcome, submission: string): Feedback => ({
    submission,
    groups: workOf(outcome),
    causes: causesIn(handIns),
    story: storyOf(outcome, outOf),
    isHeld: outcome.grade === undefined,
  });
  const nameOf = ({ student: { name, login, email, schoolId, row } }: Outcome): string =>
    name || login || email || schoolId || `Row ${row}`;
  const pages = members.map((each) => pageOf(each, nameOf(each)));
  const keyOf = ({ story, groups }: Feedback): string =>
    JSON.stringify([story, groups.map(({ submission }) => submission)]);
  const isAlike = unique(pages.map(keyOf)).length === 1;
  const [first] = pages;
  if (first.groups.length + first.causes.length === 0 && pages.every(({ isHeld }) => isHeld)) return [];

  // The whole team can read the page that goes through the site, so it has nothing of one member's own.
  const shared = isAlike
    ? first
    : { ...first, story: undefined, isHeld: pages.every(({ isHeld }) => isHeld) };
  const uploads = siteUploads(handIns).map(({ name, sender }) => ({ ...shared, submission: name, sender }));
  if (!isAlike) return [...uploads, ...pages];
  const label = claims.length === 1 ? claims[0].team.label : student.team;
  return uploads.length > 0 ? uploads : [{ ...first, submission: label || first.submission }];
}

export function feedbackFor({ outcomes, questions, column }: Gradebook): Feedback[] {
  const placed = outcomes.filter(({ grade, doubts }) => grade !== undefined || doubts.length > 0);
  const byTeams = indexBy(placed, (outcome) => [teamsKey(outcome)]);
  const strays = questions.flatMap(({ handIn }) => (handIn && !handIn.isClassCopy ? handIn : []));
  return [
    ...[...byTeams.values()].flatMap((members) => teamPages(members, column.outOf)),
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
