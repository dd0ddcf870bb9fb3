import { spawn } from "node:child_process";
import { createInterface, emitKeypressEvents, type Key } from "node:readline";

/** Colours follow NO_COLOR and FORCE_COLOR, and are off in a pipe or a file. */
export function wantsColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const forced = FORCE_COLOR ? FORCE_COLOR !== "0" : undefined;
  return !NO_COLOR && (forced ?? (process.stdout.isTTY === true && TERM !== "dumb"));
}

/** The terminal's alternate screen, with no cursor and no wrapping of long lines. */
const ENTER_SCREEN = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE_SCREEN = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
const SIGNAL_EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 };

interface Screen<State> {
  /** Each line is drawn after a margin of one column. */
  draw: (state: State, columns: number, rows: number) => string[];
  /** The next state, or nothing to quit. */
  afterKey: (state: State, name: string) => State | undefined;
  /** Called with the terminal restored, however the process ends. */
  onEnd: (state: State) => void;
}

/** Takes over the terminal until the process ends, and draws again after each key or resize. */
export function showFullScreen<State>(start: State, screen: Screen<State>): void {
  let state = start;
  const { stdin, stdout } = process;
  const draw = (): void => {
    const [columns, rows] = [stdout.columns || 80, stdout.rows || 24];
    const lines = screen.draw(state, columns, rows).slice(0, rows);
    stdout.write(`\x1b[H${lines.map((line) => ` ${line}\x1b[K`).join("\r\n")}\x1b[J`);
  };

  process.once("exit", () => {
    stdout.write(LEAVE_SCREEN);
    screen.onEnd(state);
    stdin.on("error", () => {}).setRawMode(false);
  });
  for (const [signal, code] of Object.entries(SIGNAL_EXIT_CODES))
    process.once(signal, () => process.exit(code));

  emitKeypressEvents(stdin);
  stdin.setRawMode(true);
  stdin.on("keypress", (_, { name = "", ctrl }: Key) => {
    if (ctrl && ["c", "d"].includes(name)) process.exit();
    if (!ctrl) state = screen.afterKey(state, name) ?? process.exit();
    draw();
  });
  stdout.on("resize", draw).write(ENTER_SCREEN);
  draw();
}

/** The lines of stdin, trimmed and in lower case. Stdin is let go as soon as the caller stops. */
export async function* readLines(): AsyncGenerator<string> {
  try {
    for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
      yield line.trim().toLowerCase();
    }
  } finally {
    process.stdin.destroy();
  }
}

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { win32: "explorer.exe", darwin: "open" };

/** If this fails, the file's path is in the terminal. */
export function openInBrowser(path: string): void {
  spawn(OPENERS[process.platform] ?? "xdg-open", [path], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
