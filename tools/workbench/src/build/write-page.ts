import { type OutputKind, oneLine, openInBrowser, openOutput, UserError, userPath } from "@class2048/common";
import { GENERATOR } from "./page-file.ts";

const MAX_BYTES = 5_000_000;

/** The two pages are told apart by the first field of their data. A take-home page holds solutions. */
function pageKind(name: string, firstField: string): OutputKind {
  const data = `\n<script type="application/json" id="data">{"${firstField}":`;
  return { name, matches: (bytes) => bytes.includes(GENERATOR) && bytes.includes(data) };
}

export const WORKBENCH_PAGE: OutputKind = pageKind("the workbench", "settings");
export const TAKE_HOME_PAGE: OutputKind = pageKind("the class's game", "id");

/** Call it before the page is built. `inputs` are the files and folders that the command reads. */
export function openPage(
  typed: string,
  kind: OutputKind,
  inputs: (string | undefined)[],
): (page: string, opens?: boolean) => void {
  if (!/\.html?$/i.test(typed))
    throw new UserError(`"${typed}" does not end in .html. Name the page to write.`);
  const write = openOutput(typed, kind, inputs);
  return (page, opens) => {
    const bytes = Buffer.byteLength(page);
    if (bytes > MAX_BYTES)
      throw new UserError(
        `The page would be over ${MAX_BYTES / 1e6} MB. Take out some boards, or files that are not code.`,
      );
    write(page);
    console.log(
      `Wrote ${kind.name} to ${oneLine(typed)} (${(bytes / 1e6).toFixed(1)} MB). It needs no network.`,
    );
    if (opens) openInBrowser(userPath(typed));
  };
}
