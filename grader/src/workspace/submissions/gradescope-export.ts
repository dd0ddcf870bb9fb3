// Gradescope's export has a submission_N folder for each submission, and one file that says whose each is.
import { UserError } from "@class2048/common";
import { parse } from "yaml";
import type { Sender } from "../../core/record.ts";

export const METADATA_FILE = "submission_metadata.yml";

type Fields = Record<string, unknown> | undefined;

/** Its keys are Ruby symbols. Every value is read as text, so an id keeps its leading zeros. */
export function readSenders(text: string): Map<string, Sender> {
  let submissions: Record<string, Fields>;
  try {
    submissions = parse(text, { schema: "failsafe", logLevel: "error", maxAliasCount: -1 }) ?? {};
  } catch {
    throw new UserError(`${METADATA_FILE} is damaged. Export the submissions from Gradescope again.`);
  }
  const senders = new Map<string, Sender>();
  for (const [folder, fields] of Object.entries(submissions)) {
    const [submitters, time] = [fields?.[":submitters"], fields?.[":created_at"]];
    if (!Array.isArray(submitters)) continue;
    const all = (key: string): string[] =>
      submitters
        .map((each: Fields) => each?.[key])
        .filter((value) => typeof value === "string" && value !== "") as string[];
    const date = new Date(typeof time === "string" ? time : Number.NaN);
    senders.set(folder, {
      site: "gradescope",
      names: all(":name"),
      ids: all(":sid"),
      emails: all(":email"),
      ...(!Number.isNaN(date.getTime()) && { submittedAt: date.toISOString() }),
      files: [folder],
    });
  }
  return senders;
}
