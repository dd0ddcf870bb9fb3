// Gives a function's first finding the line to look at: first by watching it, and later by searching for a mend.
import type { Location } from "@class2048/sandbox/core";
import type { Finding } from "../record.ts";
import type { Failure } from "./failure.ts";
import { type Mend, type Pause, searchForMends } from "./repair/search.ts";
import type { Watched } from "./trace/find-clue.ts";

/** The share of wrong boards put right, less the share of right ones spoiled, from which a change points to its line. */
const STRONG_GAIN = 0.25;

function isSameLine(a: Location, b: Location | undefined): boolean {
  return a.file === b?.file && a.line === b.line;
}

export function withClue(finding: Finding, { clue }: Watched): Finding {
  if (!clue) return finding;
  const { place, text, hint } = clue;
  return place
    ? {
        ...finding,
        location: place.location,
        spot: place.spot,
        clue: text,
        hint: hint?.text ?? finding.hint,
        mistake: hint?.mistake ?? finding.mistake,
      }
    : { ...finding, clue: text };
}

function gainOf({ mended, spoiled, isWhole }: Mend): number {
  return isWhole ? 2 : mended - spoiled;
}

/** A mend can be a coincidence, so of equals the one nearest to what the run showed is taken. */
function bestOf(mends: Mend[], finding: Finding, { clue }: Watched): Mend | undefined {
  const suspect = finding.location?.line ?? clue?.line;
  const distance = ({ location }: Mend): number =>
    suspect === undefined ? -location.line : Math.abs(location.line - suspect);
  const sizeOf = (mend: Mend): number => mend.size - (distance(mend) === 0 ? 1 : 0);
  const isStrong = (mend: Mend): boolean =>
    gainOf(mend) >= STRONG_GAIN || (gainOf(mend) > 0 && distance(mend) === 0);
  return mends
    .filter(isStrong)
    .sort((a, b) => gainOf(b) - gainOf(a) || sizeOf(a) - sizeOf(b) || distance(a) - distance(b))[0];
}

function describeMend({ isWhole, mendsLead }: Mend): string {
  if (isWhole) return "One small change on this line is enough.";
  return mendsLead
    ? "One small change on this line puts this board right, but not all the others."
    : "One small change on this line puts some other wrong boards right, though not this one.";
}

export async function withMend(
  finding: Finding,
  failure: Failure,
  watched: Watched,
  pause: Pause,
): Promise<Finding> {
  const mayMatter = (location: Location): boolean =>
    !watched.skipped.some((line) => isSameLine(location, line));
  const mends = await searchForMends(failure, mayMatter, pause);
  const best = bestOf(mends, finding, watched);
  if (!best || (!best.isWhole && watched.clue?.place)) return finding;
  const { location } = best;
  const news = describeMend(best);
  if (isSameLine(location, finding.location))
    return { ...finding, clue: [finding.clue, news].filter(Boolean).join(" ") };
  // A clue that names some other line would pull the student two ways.
  const kept =
    watched.clue?.place || (/\bline \d/i.test(finding.clue ?? "") && watched.clue?.line !== location.line)
      ? undefined
      : finding.clue;
  return { ...finding, location, spot: undefined, clue: [kept, news].filter(Boolean).join(" ") };
}
