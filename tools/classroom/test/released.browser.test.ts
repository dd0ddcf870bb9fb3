// What the pages of 20a51c8 left in a browser must still open, with nothing lost.
import { readdirSync } from "node:fs";
import { releasedClassroom, releasedPath, releasedText } from "@class2048/test-kit";
import { launchBrowser, skipsBrowser } from "@class2048/test-kit/browser";
import { openTab, pageErrors, shows } from "@class2048/test-kit/pages";
import { editorText, press, verdict } from "@class2048/test-kit/workbench";
import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { type Classroom, killAll, openClassroom } from "./classroom.ts";

const RELEASE = "20a51c8";
const STORED = Object.fromEntries([
  ["class2048", releasedText(RELEASE, "phone-game.json")],
  ...readdirSync(releasedPath(RELEASE, "workbench-storage")).map((key) => [
    key,
    releasedText(RELEASE, `workbench-storage/${key}`),
  ]),
]);
const DRAFT = JSON.parse(STORED["class2048.workbench.draft.2"]);

describe.skipIf(skipsBrowser)(`after ${RELEASE}`, () => {
  let room: Classroom;
  let browser: Browser;
  beforeAll(async () => {
    [room, browser] = await Promise.all([openClassroom([], releasedClassroom(RELEASE), []), launchBrowser()]);
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(pageErrors.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), killAll()]));

  async function open(path, stored) {
    const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
    const context = await browser.newContext({
      storageState: { cookies: [], origins: [{ origin: room.url, localStorage }] },
    });
    return openTab(context, room.url + path);
  }

  const holds = (page, text) => expect.poll(() => editorText(page), { timeout: 60_000 }).toBe(text);

  async function expectDraftFiles(page) {
    for (const path of ["src/rows.ts", "boards.yaml", "src/index.ts"]) {
      await press(page, path);
      await holds(page, DRAFT.files[path]);
    }
    expect(await verdict(page)).toBe("✓ passing 10/10");
    await press(page, "Notes");
    expect(await page.getByRole("textbox", { name: "Notes" }).inputValue()).toBe(DRAFT.files["NOTES.md"]);
  }

  /** Compares the board, as a screen reader gets it, with the stored one. */
  async function expectGame(page, key) {
    const board = page.getByRole("img", { name: "The board" });
    const cells = (await board.getAttribute("aria-label")).replace(/Row \d/g, "").match(/\d+|empty/g);
    expect(cells).toEqual(
      JSON.parse(STORED[key])
        .turn.grid.flat()
        .map((tile) => String(tile || "empty")),
    );
  }

  test("a draft opens with its files, its slip, its game and its History", async () => {
    const page = await open("/workbench#2", STORED);
    await expectDraftFiles(page);
    await press(page, "Hand in");
    await page.keyboard.press("Enter");
    await shows(page.locator(".receipt"), "Handed in: version 1, 10 of 10");
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await press(page, "Play");
    await expectGame(page, "class2048.workbench.game.2");
    expect(DRAFT.earlier).toHaveLength(2);
    for (const { when, files } of DRAFT.earlier) {
      await press(page, "History");
      await page.getByRole("button", { name: `Bring back the version ${when}` }).click();
      await holds(page, files["src/index.ts"]);
    }
  });

  test("a download opens with all its files", async () => {
    const page = await open("/workbench#2", {});
    await page.locator("input[type=file]").setInputFiles(releasedPath(RELEASE, "group2-move-right.zip"));
    await expectDraftFiles(page);
  });

  test("a phone's game goes on", async () => {
    const page = await open("/", STORED);
    await page.getByRole("button", { name: "My game" }).press("Enter");
    await shows(page.locator(".caption"), /down:/);
    await expectGame(page, "class2048");
  });
});
