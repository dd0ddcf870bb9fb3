// The rubric's tests for slides, combines, flips and passes. Each is judged on the simplest lines that show it.
// A line starts at the edge that tiles move toward.
import { type Line, packed, sameLine, sumOfLine, surplus, tilesIn } from "@class2048/rules";
import { longestRun } from "../checks/line-checks.ts";
import type { JudgedCall } from "../judge/judge.ts";
import { isMet, type Tally } from "./tally.ts";

export interface View {
  judged: JudgedCall;
  given: Line;
  wanted: Line;
  got: Line;
  isRight: boolean;
}

type LineTests = (views: View[]) => Tally;

function placesOf(line: Line): number[] {
  return line.flatMap((tile, place) => (tile === 0 ? [] : [place]));
}

function hasGap(line: Line): boolean {
  return placesOf(line).some((place, at, [first]) => place !== first + at);
}

function isLone({ given }: View): boolean {
  return tilesIn(given).length === 1;
}

function keepsTiles({ given, got }: View): boolean {
  return sameLine(tilesIn(given), tilesIn(got));
}

function keepsSum({ given, got }: View): boolean {
  return sumOfLine(given) === sumOfLine(got);
}

function hasRightTiles({ wanted, got }: View): boolean {
  return sameLine(tilesIn(wanted), tilesIn(got));
}

/** Work counts as shown only for two different tiles, since code that writes a fixed one would show it too. */
function unlessShownTwice(views: View[], shows: (view: View) => boolean): View[] {
  const shownFor = new Set(views.filter(shows).map(({ given }) => tilesIn(given)[0]));
  return shownFor.size > 1 || isMet(views) ? [] : views;
}

/** The lines of several tiles, less those with a tile in a place from which even a lone one goes wrong. */
function severalFromGoodPlaces(views: View[]): { all: View[]; good: View[] } {
  const bad = views
    .filter((view) => isLone(view) && keepsTiles(view) && !view.isRight)
    .flatMap(({ given }) => placesOf(given));
  const all = views.filter(({ given, wanted }) => tilesIn(given).length > 1 && !sameLine(given, wanted));
  return { all, good: all.filter(({ given }) => !placesOf(given).some((place) => bad.includes(place))) };
}

function loneTilesToMove(views: View[]): View[] {
  return views.filter((view) => isLone(view) && view.given[0] === 0);
}

function comesNearer({ given, got }: View): boolean {
  return got.slice(0, placesOf(given)[0]).includes(tilesIn(given)[0]);
}

const slide: LineTests = (views) => {
  const { all, good } = severalFromGoodPlaces(views);
  const wrong = views.filter(({ isRight }) => !isRight);
  // Code that gathers tiles in the wrong place has no good places, and is asked only to leave no gap.
  const kept = all.filter(keepsTiles);
  const gathers = good.length === 0 && !kept.some(({ got }) => hasGap(got));
  const closesGap = (view: View): boolean => kept.includes(view) && hasGap(view.given);
  const closesUp = (view: View): boolean =>
    good.includes(view) &&
    view.given.slice(0, 2).includes(0) &&
    (keepsSum(view) && view.got.includes(0)
      ? sameLine(view.got, packed(view.got))
      : sameLine(view.got.slice(0, 2), view.wanted.slice(0, 2)));
  const keeps = wrong.filter((view) => !keepsTiles(view));
  // Code that packs tiles one cell short of the edge has no room for a full line.
  const keepsWithRoom = keeps.filter(({ given }) => given.includes(0));
  const misses = {
    moves: unlessShownTwice(loneTilesToMove(views), comesNearer),
    reaches: [
      ...wrong.filter((view) => isLone(view) && keepsTiles(view)),
      ...unlessShownTwice(loneTilesToMove(views), ({ got, wanted }) => got[0] === wanted[0]),
    ],
    several: [
      // Where tiles are lost and copied, a line can keep its tiles by chance, and then the gap is that same mistake.
      ...wrong.filter((view) => good.includes(view) && keepsTiles(view) && keepsWithRoom.length === 0),
      ...unlessShownTwice(all, gathers ? closesGap : closesUp),
    ],
    keeps,
  };
  return {
    misses,
    isUnderway: isMet(misses.moves) && [misses.reaches, misses.several, keepsWithRoom].some(isMet),
  };
};

const pass: LineTests = (views) => {
  const { all, good } = severalFromGoodPlaces(views);
  const wrong = views.filter((view) => !view.isRight && keepsSum(view));
  const goesTooFar = ({ given, got }: View): boolean => placesOf(got)[0] < placesOf(given)[0] - 1;
  const isPair = ({ given, wanted }: View): boolean =>
    tilesIn(given).length === 2 && tilesIn(wanted).length === 1;
  const differ = ({ given }: View): boolean => longestRun(packed(given)) === 1;
  const allMove = (view: View): boolean => view.isRight && view.given[0] === 0;
  const misses = {
    moves: unlessShownTwice(loneTilesToMove(views), comesNearer),
    several: [
      ...wrong.filter((view) => good.includes(view) && differ(view)),
      ...unlessShownTwice(all.filter(differ), allMove),
    ],
    merges: unlessShownTwice(views.filter(isPair), hasRightTiles),
    oneCell: wrong.filter((view) => isLone(view) && goesTooFar(view)),
    keeps: views.filter((view) => !keepsSum(view)),
    alike: wrong.filter((view) => isLone(view) && !goesTooFar(view)),
  };
  return {
    misses,
    isUnderway: isMet(misses.moves) && [misses.several, misses.merges, misses.keeps].some(isMet),
  };
};

const combine: LineTests = (views) => {
  const runs = (length: number): View[] =>
    views.filter(({ given }) => tilesIn(given).length === length && longestRun(given) === length);
  const [pairs, threes] = [runs(2), runs(3)];
  const fours = views.filter(({ given: [a, b, c, d] }) => a > 0 && c > 0 && a === b && c === d);
  const harmed = views
    .filter((view) => isLone(view) && !keepsTiles(view))
    .flatMap(({ given }) => placesOf(given));
  // Code that doubles or erases any tile in some place has not seen the pair that stands there.
  const isMerged = (view: View): boolean =>
    hasRightTiles(view) ||
    (!placesOf(view.given).some((place) => harmed.includes(place)) &&
      (tilesIn(view.got).length === 1 || view.got.includes(sumOfLine(view.given))));
  const missed = pairs.filter((view) => keepsTiles(view));
  const holdsMissedPair = ({ given }: View): boolean =>
    missed.some((pair) => placesOf(pair.given).every((place) => given[place] > 0));
  const wrong = views.filter((view) => !view.isRight && keepsSum(view));
  const mergesTooMuch = ({ wanted, got }: View): boolean => tilesIn(got).length < tilesIn(wanted).length;
  const pair = unlessShownTwice(pairs, isMerged);
  // Code that doubles every tile makes the wanted ones too, so tiles left over are forgiven only if it merges a pair.
  const mergesRun = (view: View): boolean =>
    isMet(pair) ? surplus(tilesIn(view.wanted), view.got).length === 0 : hasRightTiles(view);
  const forRuns = (some: View[]): View[] => [
    ...wrong.filter(
      (view) => some.includes(view) && !hasRightTiles(view) && !mergesTooMuch(view) && !holdsMissedPair(view),
    ),
    ...unlessShownTwice(some, mergesRun),
  ];
  const misses = {
    pair,
    three: forRuns(threes),
    four: forRuns(fours),
    once: wrong.filter(mergesTooMuch),
    cells: wrong.filter(hasRightTiles),
    keeps: views.filter((view) => !keepsSum(view)),
    alike: isMet(pair) ? missed : [],
  };
  const placesMerged = new Set(pairs.filter(isMerged).map(({ given }) => placesOf(given)[0]));
  return { misses, isUnderway: isMet(pair) && (placesMerged.size > 1 || isMet(misses.keeps)) };
};

const flip: LineTests = (views) => {
  const isChanged = ({ given, got }: View): boolean => surplus(given, got).length > 0;
  const trades = (places: number[]): View[] => {
    const lone = views.filter((view) => isLone(view) && places.includes(placesOf(view.given)[0]));
    return [
      ...lone.filter((view) => !view.isRight && !isChanged(view)),
      ...unlessShownTwice(lone, ({ wanted, got }) =>
        placesOf(wanted).every((place) => got[place] === wanted[place]),
      ),
    ];
  };
  const [outer, inner] = [trades([0, 3]), trades([1, 2])];
  const trade = isMet(outer) || isMet(inner);
  const twoTiles = views.filter(
    ({ given }) => new Set(tilesIn(given)).size === 2 && tilesIn(given).length === 2,
  );
  const reversed = trade ? [] : unlessShownTwice(twoTiles, hasRightTiles);
  // An index that is off by one reverses every line, and loses an end of it.
  const alwaysReverses =
    isMet(reversed) && twoTiles.every((view) => hasRightTiles(view) || tilesIn(view.got).length === 1);
  return {
    misses: { reversed, outer, inner, keeps: views.filter(isChanged) },
    isUnderway: trade || alwaysReverses,
  };
};

export const TESTS: Record<string, LineTests> = { slide, pass, combine, flip };
