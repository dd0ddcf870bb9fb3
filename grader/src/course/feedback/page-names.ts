// Course sites find a page's owner from its file name.
import type { Feedback } from "./page.tsx";

export interface PageName {
  /** The file's name, without ".html". */
  stem: string;
  /** The site that takes a file of this name. */
  site?: "canvas" | "moodle";
  /** The student's file that Canvas will name the page after. */
  shownAs?: string;
}

/** Canvas needs the student's id or anonymous token, then the id of a file that they handed in. */
const CANVAS_PREFIX = /^(?:(?:late_)?anon_[a-z\d]+|.+?_\d+)_\d+_/i;
/** Moodle splits a name at underscores, and needs the participant's number second, then a plugin's name. */
const MOODLE_PREFIX = /^(.+)_(\d+)_assignsubmission_/i;
/** Short enough for any disk, even at four bytes each. */
const MOST_CHARACTERS = 48;

/** Moodle ignores a name that starts with a dot or a tilde. */
function forAnyDisk(name: string): string {
  const plain = name.replace(/[\p{Cc}<>:"/\\|?*]/gu, "-").replace(/^[.~]+/, "");
  return [...plain].slice(0, MOST_CHARACTERS).join("");
}

function nameOf({ submission, sender }: Feedback): PageName {
  for (const file of sender?.files ?? [submission]) {
    const canvas = sender?.site === "canvas" && file.match(CANVAS_PREFIX);
    if (canvas) return { stem: `${canvas[0]}feedback`, site: "canvas", shownAs: file };
    const moodle = sender?.site === "moodle" && file.match(MOODLE_PREFIX);
    if (moodle) {
      const owner = forAnyDisk(moodle[1].replaceAll("_", " "));
      return { stem: `${owner}_${moodle[2]}_assignsubmission_file_feedback`, site: "moodle" };
    }
  }
  const owner = sender?.site === "gradescope" ? sender.names.join(", ") : "";
  return { stem: `${forAnyDisk(owner || submission).replaceAll(".", "-")}_feedback` };
}

/** A name for each, all different even on a disk that ignores case and the form of accents. */
export function pageNames(feedbacks: Feedback[]): PageName[] {
  const times = new Map<string, number>();
  return feedbacks.map(nameOf).map((name) => {
    const key = name.stem.normalize().toLowerCase();
    const time = (times.get(key) ?? 0) + 1;
    times.set(key, time);
    return time === 1 ? name : { ...name, stem: `${name.stem}-${time}` };
  });
}
