import { randomUUID } from "node:crypto";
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
import { passOnCodes, retireCodes } from "../lesson/keys.ts";
import {
  archiveLesson,
  checkOutsidePackages,
  type LessonConfig,
  lessonFolder,
  lockLesson,
} from "../lesson/lesson-folder.ts";
import { marksText } from "../lesson/marks.ts";
import { regradeAndCompare, type Setup, saveSetup, settingsNotes, withSaved } from "../lesson/restart.ts";
import { chooseStart, describeWork, type Start, savedLessonIn } from "../lesson/sections.ts";
import { assignTeams, MAX_TEAMS } from "../lesson/teams.ts";
import { sourcesIn, watchClass } from "../lesson/watch-class.ts";
import { serve } from "../server/app.ts";
import { listen } from "../server/listen.ts";
import { makeSignInCode } from "../server/sign-in-code.ts";
import { writeKeyFile } from "../server/visitor.ts";
import { DEFAULT_PORT } from "../submit/protocol.ts";
import { archivedNote, newLessonNote, signInNote, welcome } from "../welcome.ts";

interface Options extends SettingsOptions {
  port: number;
  lan?: boolean;
  address?: string;
  data?: string;
  keep?: string;
  fresh?: boolean;
  keepCodes?: boolean;
  defaults?: boolean;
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
    .option(
      "--fresh",
      "set the saved lesson aside and start a new one, with its teams and rules and new codes",
    )
    .option("--keep-codes", "with --fresh: keep the codes on the printed slips")
    .option("--defaults", "with --fresh: leave behind the saved lesson's teams and rules")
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

function path(typed: string | undefined): string | undefined {
  return typed === undefined ? undefined : userPath(typed);
}

function typedStart({ fresh, keepCodes, defaults }: Options): Start {
  if (fresh) return keepCodes ? "new with the same codes" : "new";
  if (!keepCodes && !defaults) return "go on";
  throw new UserError(
    `${keepCodes ? "--keep-codes" : "--defaults"} is for a new lesson. Add --fresh, or leave it out to go on with the saved one.`,
  );
}

interface Plan {
  start: Start;
  lessonConfig: LessonConfig;
  setup: Setup;
  notes: string[];
}

/** Decides everything, and changes nothing on disk. */
async function plan(given: Options, fromFolder: string | undefined): Promise<Plan> {
  const dataFolder = path(given.data) ?? join(DATA_FOLDER, "classroom");
  checkOutsidePackages(dataFolder, [ROOT, fromFolder ?? ROOT]);
  const folder = path(given.resume) ?? lessonFolder(dataFolder, fromFolder);
  const saved = savedLessonIn(folder);
  if (given.resume && !saved)
    throw new UserError(`"${given.resume}" holds no lesson. Give the folder that it was set aside in.`);
  const start = await chooseStart(typedStart(given), given.resume ? undefined : saved);
  const resumed = start === "go on" ? saved : undefined;
  const earlier = given.defaults && !resumed ? undefined : saved?.setup;
  if (resumed && given.teams !== undefined && given.teams !== resumed.setup.teams) {
    throw new UserError(
      `The saved lesson has ${resumed.setup.teams} teams. Leave out --teams to go on with it, or add --fresh.`,
    );
  }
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
  const id = resumed?.setup.id ?? randomUUID();
  const notes = earlier ? settingsNotes(options, earlier.options) : [];
  if (resumed?.work && !given.resume)
    notes.unshift("For another section, stop it and start it with --fresh.");
  if (resumed) notes.unshift(`Going on with the saved lesson. ${describeWork(resumed)}`);
  else if (start !== "go on") notes.unshift(newLessonNote(teams, start !== "new", fromFolder !== undefined));
  return {
    start,
    lessonConfig: { id, dataFolder, folder, keepFolder, options, merge, seed, teamTasks },
    notes,
    setup: {
      ...resumed?.setup,
      id,
      teams,
      options,
      keepFolder: isInsideFolder(keepFolder, folder) ? undefined : keepFolder,
    },
  };
}

/** Exits in order, so that the last notes reach the results. It also tells a stopped lesson from one that crashed. */
function stopOnCtrlC(folder: string, setup: Setup): void {
  process.once("SIGINT", () => {
    if (setup.isFreshAndLive) saveSetup(folder, { ...setup, isFreshAndLive: false });
    process.exit(130);
  });
}

function say(text: string | undefined): void {
  if (text) console.log(printable(text));
}

/** In this order, a crash between the steps never leaves a new lesson with codes that were to be replaced. */
function setAside({ dataFolder, folder }: LessonConfig, start: Start, { data }: Options): void {
  if (start === "new") retireCodes(dataFolder);
  const archived = archiveLesson(folder);
  if (!archived) return;
  if (start !== "new") passOnCodes(archived, folder);
  say(archivedNote(archived, data ? ["--data", data] : []));
}

async function startClass(options: Options): Promise<void> {
  if (options.marks !== undefined) return say(marksText(userPath(options.marks)));
  const workspace = options.from === undefined ? undefined : findWorkspace(options.from);
  const { start, lessonConfig, setup, notes } = await plan(options, workspace?.path);
  if (start !== "go on")
    Object.assign(setup, {
      isFreshAndLive: options.fresh,
      baseline: workspace && (await sourcesIn(workspace)),
    });
  checkMemory();
  checkWritable(lessonConfig.dataFolder);

  const lan = options.lan === true;
  const { server, port } = await listen(options.port, lan);
  try {
    await lockLesson(lessonConfig.folder, port);
    if (start !== "go on") setAside(lessonConfig, start, options);
    saveSetup(lessonConfig.folder, setup);
    stopOnCtrlC(lessonConfig.folder, setup);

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
