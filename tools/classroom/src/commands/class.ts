import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import {
  checkWritable,
  DATA_FOLDER,
  isInsideFolder,
  openInBrowser,
  printable,
  ROOT,
  UserError,
  userPath,
  wholeNumber,
} from "@class2048/common";
import {
  addSettingsOptions,
  checkNotHidden,
  findWorkspace,
  loadSettings,
  type SettingsOptions,
} from "@class2048/grader";
import { GROUPS } from "@class2048/rules";
import { checkMemory } from "@class2048/sandbox";
import { type Command, InvalidArgumentError, Option } from "commander";
import { report } from "../errors.ts";
import { usualKeepFolder } from "../lesson/keep-board.ts";
import type { LessonConfig } from "../lesson/lesson-folder.ts";
import { archiveLesson, checkOutsidePackages, lessonFolder, lockLesson } from "../lesson/lesson-folder.ts";
import { marksText } from "../lesson/marks.ts";
import {
  loadSetup,
  regradeAndCompare,
  type Setup,
  saveSetup,
  settingsNotes,
  withSaved,
} from "../lesson/restart.ts";
import { assignTeams, MAX_TEAMS } from "../lesson/teams.ts";
import { sourcesIn, watchClass } from "../lesson/watch-class.ts";
import { serve } from "../server/app.ts";
import { listen } from "../server/listen.ts";
import { makeSignInCode } from "../server/sign-in-code.ts";
import { writeKeyFile } from "../server/visitor.ts";
import { DEFAULT_PORT } from "../submit/protocol.ts";
import { archivedNote, signInNote, welcome } from "../welcome.ts";

interface Options extends SettingsOptions {
  port: number;
  lan?: boolean;
  address?: string;
  data?: string;
  keep?: string;
  fresh?: boolean;
  teams?: number;
  resume?: string;
  marks?: string;
  open: boolean;
}

function hostName(typed: string): string {
  if (/^[a-z0-9][a-z0-9.-]*$/i.test(typed)) return typed.toLowerCase();
  throw new InvalidArgumentError(
    "Give a name or an address such as 192.168.1.20, with no http:// and no port.",
  );
}

export function define(command: Command): void {
  command
    .option("--from <path>", "watch the students' copy or one submission, or a sample class for a rehearsal")
    .option(
      "--port <number>",
      "the port to listen on; 0 picks a free one",
      wholeNumber(0, 65_535),
      DEFAULT_PORT,
    )
    .option("--lan", "let the other devices on the network in")
    .option("--address <name>", "this laptop's address, as students should type it", hostName)
    .option("--data <folder>", "where codes, hand-ins and the game are saved (default: .class2048/classroom)")
    .option(
      "--keep <folder>",
      "where kept boards go (default: fixtures/boards/caught, except in a rehearsal)",
    )
    .option("--fresh", "set the saved lesson aside and start a new one, with the same codes")
    .option(
      "--teams <number>",
      "how many teams there are (default: one for each task)",
      wholeNumber(2, MAX_TEAMS),
    )
    .addOption(
      new Option("--resume <lesson>", "go on with a lesson that was set aside").conflicts(["fresh", "from"]),
    )
    .option("--marks <lesson>", "print each team's mark from a lesson's folder, and start nothing")
    .option("--no-open", "do not open the projector page in a browser");
  addSettingsOptions(command).action(startClass);
}

/** The saved setup that this start goes on from. A lesson saved with none has one team for each task. */
function earlierSetup(folder: string, { fresh, resume, teams }: Options): Setup | undefined {
  const exists = existsSync(join(folder, "game.json"));
  if (resume && !exists)
    throw new UserError(`"${resume}" holds no lesson. Give the folder that --fresh named.`);
  const saved = loadSetup(folder) ?? (exists ? { teams: GROUPS.length, options: {} } : undefined);
  if (fresh && saved?.isFreshAndLive) {
    throw new UserError(
      "The lesson that --fresh began has not been stopped. Leave out --fresh to go on with it. After Ctrl+C, --fresh sets it aside.",
    );
  }
  if (fresh) return undefined;
  if (saved && teams !== undefined && teams !== saved.teams) {
    throw new UserError(
      `The saved lesson has ${saved.teams} teams. Leave out --teams to go on with it, or add --fresh.`,
    );
  }
  return saved;
}

function configure(
  given: Options,
  fromFolder: string | undefined,
): { lessonConfig: LessonConfig; setup: Setup; notes: string[] } {
  const path = (typed: string | undefined): string | undefined =>
    typed === undefined ? undefined : userPath(typed);
  const dataFolder = path(given.data) ?? join(DATA_FOLDER, "classroom");
  checkOutsidePackages(dataFolder, [ROOT, fromFolder ?? ROOT]);
  const folder = path(given.resume) ?? lessonFolder(dataFolder, fromFolder);
  const earlier = earlierSetup(folder, given);
  const typed = { seed: given.seed, fixtures: path(given.fixtures), config: path(given.config) };
  const options = withSaved(typed, earlier?.options);
  // The usual folder follows --lan, so that a later rehearsal adds nothing to the real fixtures.
  const isKeepSaved = given.resume || earlier?.keepFolder !== usualKeepFolder(folder, true, fromFolder);
  const keepFolder =
    path(given.keep) ??
    (isKeepSaved ? earlier?.keepFolder : undefined) ??
    usualKeepFolder(folder, given.lan && !given.resume, fromFolder);
  const teams = given.teams ?? earlier?.teams ?? GROUPS.length;
  // A bad fixture or config file is better found now than at the first hand-in.
  const { merge, seed, scoring } = loadSettings(options);
  checkNotHidden(keepFolder, options, "Give --keep another folder.");
  const teamTasks = assignTeams(teams, scoring);
  const id = earlier?.id ?? randomUUID();
  return {
    lessonConfig: { id, dataFolder, folder, keepFolder, options, merge, seed, teamTasks },
    notes: earlier ? settingsNotes(options, earlier.options) : [],
    setup: {
      ...earlier,
      id,
      teams,
      options,
      keepFolder: isInsideFolder(keepFolder, folder) ? undefined : keepFolder,
    },
  };
}

/** Tells a lesson that was stopped from one that crashed. */
function noteStop(folder: string, setup: Setup): void {
  process.once("SIGINT", () => {
    saveSetup(folder, { ...setup, isFreshAndLive: false });
    process.exit(130);
  });
}

function say(text: string | undefined): void {
  if (text) console.log(printable(text));
}

async function startClass(options: Options): Promise<void> {
  if (options.marks !== undefined) return say(marksText(userPath(options.marks)));
  const workspace = options.from === undefined ? undefined : findWorkspace(options.from);
  const atStart = workspace && (await sourcesIn(workspace));
  const { lessonConfig, setup, notes } = configure(options, workspace?.path);
  checkMemory();
  checkWritable(lessonConfig.dataFolder);

  const lan = options.lan === true;
  const { server, port } = await listen(options.port, lan);
  try {
    await lockLesson(lessonConfig.folder, port);
    const archived = options.fresh && archiveLesson(lessonConfig.folder);
    if (archived) say(archivedNote(archived, options.data ? ["--data", options.data] : []));
    if (options.fresh) Object.assign(setup, { isFreshAndLive: true, baseline: atStart });
    saveSetup(lessonConfig.folder, setup);
    if (setup.isFreshAndLive) noteStop(lessonConfig.folder, setup);

    for (const note of notes) say(note);
    const network = { port, lan, address: options.address };
    const signInCode = makeSignInCode();
    const lesson = await serve(server, network, lessonConfig, signInCode);
    const keyFile = writeKeyFile(lesson, port);
    for (const group of lessonConfig.teamTasks) regradeAndCompare(lesson.inbox, group).then(say, report);
    if (workspace) await watchClass(workspace, lesson.inbox, setup.baseline);
    say(welcome(network, lessonConfig.folder, keyFile, workspace?.label));
    const offerCode = (): void => say(signInNote(network, signInCode.make()));
    offerCode();
    if (process.stdin.isTTY) createInterface({ input: process.stdin, terminal: false }).on("line", offerCode);
    if (options.open && process.stdout.isTTY) openInBrowser(keyFile);
  } catch (error) {
    server.close().closeAllConnections();
    throw error;
  }
}
