// Canvas names a file name_[LATE_]userid_fileid_file. A group's name and the file's own name may both hold numbers,
// and people name files in the same way, so each name is read with the help of the others in the download.

export interface CanvasName {
  /** The student's or the group's. With anonymous grading it is anon_token, and there is no id. */
  name: string;
  id?: string;
  isLate: boolean;
  /** It grows with each upload. A typed entry has none. */
  fileId?: string;
  /** What follows the ids. */
  file: string;
}

const ANONYMOUS =
  /^(?<late>late_)?(?<name>anon_[a-z\d]+)_(?:(?<fileId>[1-9]\d*)_|(?=(?:text|link)\.html$))(?<file>.*)$/i;
/** Matches at each underscore where the name could end. */
const AFTER_NAME =
  /(?<!^|._late)(?=_(?<late>late_)?(?<id>[1-9]\d*)_(?:(?<fileId>[1-9]\d*)_|(?=(?:text|link)\.html$))(?<file>.*)$)/gi;
/** What Canvas adds to a name that the student has used before. Older versions put it before the last ending only. */
export const UPLOADED_AGAIN =
  /-(?:([1-9]\d?)|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?=(?:\.[a-z][a-z\d]*)*\.[a-z\d]+$)/i;
/** After -7, Canvas adds a UUID. */
const FIRST_UUID_ATTEMPT = 9;

export function attemptOf(file: string): number | undefined {
  const [added, number] = file.match(UPLOADED_AGAIN) ?? [];
  return number ? Number(number) + 1 : added ? FIRST_UUID_ATTEMPT : undefined;
}

/** From left to right. */
function readingsOf(text: string): CanvasName[] {
  const anonymous = text.match(ANONYMOUS);
  return (anonymous ? [anonymous] : [...text.matchAll(AFTER_NAME)]).map(({ groups = {}, index }) => {
    const { name = text.slice(0, index), late, id, fileId, file } = groups;
    return { name, id, isLate: Boolean(late), fileId, file };
  });
}

type Test = (reading: CanvasName) => boolean;

/** Gives a test of whether another of `all` has the same `key` with a different `value`. */
function conflictsIn(
  all: CanvasName[],
  key: keyof CanvasName,
  value: (reading: CanvasName) => unknown,
): Test {
  const values = new Map<unknown, Set<unknown>>();
  for (const each of all)
    if (each[key]) values.set(each[key], (values.get(each[key]) ?? new Set()).add(value(each)));
  return (reading) => (values.get(reading[key])?.size ?? 0) > 1;
}

/** A file id belongs to one file, which may also lie there unpacked, or downloaded twice as "index (1).ts". */
function sharesFileId(all: CanvasName[]): Test {
  const stemOf = (file: string): string => file.replace(/( ?\(\d+\))?(\.\w+)*$/, "");
  return conflictsIn(all, "fileId", ({ name, id, file }) => `${name}_${id}_${stemOf(file)}`);
}

function median(all: CanvasName[], key: "id" | "fileId"): number | undefined {
  const numbers = all.flatMap((each) => (each[key] ? Number(each[key]) : []));
  return numbers.sort((a, b) => a - b)[Math.floor(numbers.length / 2)];
}

/**
 * The cost of one sign that a reading is wrong. Each word that a reading adds to the name costs 1, so an unusual
 * user id alone never moves the reading on to two numbers that the student typed.
 */
const DOUBT = 1.5;

/** Takes the leftmost reading of each name, unless the rest of the download speaks against it. */
function likeliest(readings: CanvasName[][]): CanvasName[] {
  const certain = readings.filter((own) => own.length === 1).flat();
  const [usualId, usualFileId] = [median(certain, "id"), median(certain, "fileId")];
  const isReused = sharesFileId(readings.map(([first]) => first));
  const hasNamesake = conflictsIn(readings.flat(), "name", ({ id }) => id);
  const distance = (number: string | undefined, usual: number | undefined): number =>
    number && usual ? Math.abs(Math.log(Number(number) / usual)) : 0;
  const costOf = (reading: CanvasName, at: number): number => {
    // Users' ids differ more than files' ids. With none to compare, a small number is likelier a team's.
    const smallIdCost = Number(reading.id) < 100 ? 2 * DOUBT : 0;
    const idCost = usualId ? Math.min(DOUBT, distance(reading.id, usualId)) : smallIdCost;
    const doubts = [at === 0 && isReused(reading), hasNamesake(reading)].filter(Boolean).length;
    return reading.name.split("_").length + idCost + distance(reading.fileId, usualFileId) + doubts * DOUBT;
  };
  return readings.map((own) => {
    const costs = own.map(costOf);
    return own[costs.indexOf(Math.min(...costs))];
  });
}

/** Those of a download's names that are Canvas's. */
export function readCanvasNames(names: string[]): Map<string, CanvasName> {
  const shaped = names.filter((name) => readingsOf(name).length > 0);
  const chosen = likeliest(shaped.map(readingsOf));
  const isReused = sharesFileId(chosen);
  const sharesId = conflictsIn(chosen, "id", ({ name }) => name);
  const possible = shaped
    .map((name, at): [string, CanvasName] => [name, chosen[at]])
    .filter(([, reading]) => !isReused(reading) && !sharesId(reading));
  // lab_1_4711_ada.ts and lab_1_4712_bo.ts would be one user's files, with ids that no real site gives.
  const isOneUser = names.length > 1 && new Set(possible.map(([, { id }]) => id)).size === 1;
  const isLikely = ({ id, fileId = id, isLate, file }: CanvasName): boolean =>
    !id || isLate || /^index\b/i.test(file) || (Number(id) >= 10 && Number(fileId) * 10 >= Number(id));
  return new Map(isOneUser && !possible.some(([, reading]) => isLikely(reading)) ? [] : possible);
}
