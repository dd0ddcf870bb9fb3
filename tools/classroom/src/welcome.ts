import { commandLine, list } from "@class2048/common";
import { LOOPBACK, lanAddresses, type NetworkOptions, shortAddress } from "./server/addresses.ts";
import { SIGN_IN_MINUTES } from "./server/sign-in-code.ts";

function networkNote({ lan, address }: NetworkOptions): string[] {
  if (!lan) return ["Only this laptop can connect. Add --lan to let the room in."];
  const [shown, ...others] = lanAddresses();
  if (address) return [];
  if (!shown) return ["This laptop is on no network. Join one, then reload the projector page."];
  return others.length > 0 ? [`If phones cannot connect, try --address with ${list(others, "or")}.`] : [];
}

export function archivedNote(folder: string, data: string[]): string {
  return [
    `The earlier lesson is now in ${folder}`,
    `  Its marks   ${commandLine(["class", "--marks", folder])}`,
    `  Resume it   ${commandLine(["class", "--resume", folder, ...data])}`,
    "",
  ].join("\n");
}

export function newLessonNote(teams: number, hasSameCodes: boolean, isWatching: boolean): string {
  return [
    `This is a new lesson, with ${teams} teams.`,
    hasSameCodes ? "The printed codes still work." : "Its codes are new, so print the slips again.",
    ...(isWatching ? ["From the watched folder it takes only what changes from now on."] : []),
  ].join(" ");
}

/** The terminal may be on the projector, so this holds no secret and no team's code. */
export function welcome(
  network: NetworkOptions,
  folder: string,
  keyFile: string,
  watched: string | undefined,
): string {
  return [
    watched === undefined
      ? "The lesson plays only code that is handed in."
      : `The lesson is watching the code in ${watched}.`,
    "",
    `  Students    http://${shortAddress(network)}`,
    `  Workbench   http://${shortAddress(network)}/workbench`,
    `  Projector   http://${LOOPBACK}:${network.port}/projector`,
    `  Controls    open ${keyFile}`,
    `  Afterwards  ${commandLine(["class", "--marks", folder])}`,
    `  Grades      ${commandLine(["mark", folder, "ROSTER.csv", "--out", "../lesson-marks"])}`,
    "",
    ...networkNote(network),
    "Everything is saved as it happens. Ctrl+C stops the lesson.",
  ].join("\n");
}

export function signInNote(network: NetworkOptions, code: string): string {
  return [
    `On your own phone, open http://${shortAddress(network)}/instructor and type ${code}`,
    `That code works once, for ${SIGN_IN_MINUTES} minutes. Keep it from the room. Enter gives a new one.`,
  ].join("\n");
}
