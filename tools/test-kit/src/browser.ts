import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import playwright, { type Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { pageErrors } from "./pages.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
const INSTALLED = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:/Program Files/Google/Chrome/Application/chrome.exe",
  "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
];
/** A name for this machine that the browser does not trust, as it would not trust an address on the room's network. */
export const LAN_NAME = "laptop.test";
const FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
  `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`,
];

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)));
const executablePath =
  process.env.CHROMIUM_PATH || [...onPath, ...INSTALLED].find((path) => existsSync(path));

export const NO_BROWSER = "Chromium was not found. Install it or Chrome, or set CHROMIUM_PATH.";
/** In CI a missing browser is a failure. */
export const skipsBrowser = !executablePath && !process.env.CI;

export function launchBrowser(): Promise<Browser> {
  if (!executablePath) throw new Error(NO_BROWSER);
  return playwright.chromium.launch({ executablePath, args: FLAGS, timeout: 120_000 });
}

/** Gives a suite one browser. After each test its pages close, `cleanUp` runs, and a script's error fails the test. */
export function setUpBrowser(cleanUp?: () => Promise<void>): () => Browser {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    await cleanUp?.();
    expect(pageErrors.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());
  return () => browser;
}
