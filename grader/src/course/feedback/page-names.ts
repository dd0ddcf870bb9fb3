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

/** Short enough for any disk, even at four bytes each. */
const MOST_CHARACTERS = 48;

/** Moodle ignores a name that starts with a dot or a tilde. */
function forAnyDisk(name: string): string {
  const plain = name.replace(/[\p{Cc}<>:"/\\|?*]/gu, "-").replace(/^[.~]+/, "");
  return [...plain].slice(0, MOST_CHARACTERS).join("");
}

function nameOf({ submission, sender }: Feedback): PageName {
  if (sender?.site === "canvas" && sender.fileId) {
    const { names, ids, token, isLate, fileId, files } = sender;
    const late = isLate ? "LATE_" : "";
    // Canvas takes the first two numbers between underscores for the ids, so the name must have none.
    const owner = token
      ? `${late}anon_${token}`
      : `${names[0].replace(/_(?=\d)|^(?=\d+(_|$))/g, "-")}_${late}${ids[0]}`;
    const shownAs = files?.find((file) => file.includes(`_${fileId}_`));
    return { stem: `${owner}_${fileId}_feedback`, site: "canvas", shownAs };
  }
  if (sender?.site === "moodle") {
    // Moodle splits a name at underscores, and needs the participant's number second, then a plugin's name.
    const owner = forAnyDisk((sender.names[0] ?? "Participant").replaceAll("_", " "));
    if (!sender.number) return { stem: `${owner}_feedback` };
    return { stem: `${owner}_${sender.number}_assignsubmission_file_feedback`, site: "moodle" };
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
