// The projector and the slips, with more and with fewer teams than tasks.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { GROUPS } from "@class2048/rules";
import { solutionOf, starterOf, tempFolder, writeFiles } from "@class2048/test-kit";
import { launchBrowser, skipsBrowser } from "@class2048/test-kit/browser";
import {
  accessibilityFaults,
  dropFile,
  fitsTheScreen,
  openPage,
  pageErrors,
  shows,
} from "@class2048/test-kit/pages";
import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { ERASING_MOVE_RIGHT } from "./attempts.ts";
import { killAll, openClassroom } from "./classroom.ts";

describe.skipIf(skipsBrowser)("teams", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterEach(() => expect(pageErrors.splice(0)).toEqual([]));
  afterAll(() => Promise.all([browser?.close(), killAll()]));

  async function openLesson(teams: number, ...args: string[]) {
    const room = await openClassroom(["--teams", String(teams), ...args]);
    const viewport = { width: 1280, height: 720 };
    return { room, page: await openPage(browser, pathToFileURL(room.keyFile).href, { viewport }) };
  }

  test("each of 35 teams has its own chip, dialog, drop and code", async () => {
    const { room, page } = await openLesson(35);
    const chip = (key: string) => page.locator(`.team[data-key="${key}"]`);
    await room.handIn("2.9", ERASING_MOVE_RIGHT);
    await shows(chip("2.9"), "9 ✗");
    await dropFile(page, "index.ts", solutionOf("2"), '.card[data-group="2"]');
    await shows(page.getByRole("alert"), /team/);
    await dropFile(page, "index.ts", solutionOf("2"), '.team[data-key="2.30"]');
    await shows(page.locator("body"), "Team 30, task 2, version 1: passing");
    await shows(chip("2.30"), "30 ✓");
    await shows(page.locator(`[data-group="2"] .team`).first(), "nothing yet");
    await page.keyboard.press("ArrowRight");
    await shows(chip("2.30"), "ran");
    expect(await fitsTheScreen(page)).toBe(true);

    await chip("2.9").click();
    await shows(page.getByRole("dialog"), /Team 9: Move right.*Expected/);
    await page.getByRole("dialog").getByRole("button", { name: "Team 30" }).click();
    await shows(page.getByRole("dialog"), "moveRight is right");
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.goto(`${room.url}/slips`);
    await page.getByRole("button", { name: "Replace code 2 of team 9" }).click();
    await page.getByRole("button", { name: "Press again" }).click();
    await shows(page.getByRole("alert"), "new code");
    const codes = (await room.instructor("instructor/codes")).body;
    expect(Object.keys(codes).filter((key) => codes[key] !== room.codes[key])).toEqual(["2.9"]);
    expect(await page.locator(".slip").count()).toBe(35);
  });

  test("the celebration does not wait for a task whose functions are all optional", async () => {
    const names = GROUPS.filter(({ id }) => id !== "2").flatMap(({ tasks }) => tasks.map(({ name }) => name));
    const config = `functions:\n${names.map((name) => `  ${name}:\n    optional: true\n`).join("")}`;
    const { room, page } = await openLesson(
      2,
      "--config",
      join(writeFiles(tempFolder(), { "c.yaml": config }), "c.yaml"),
    );
    await room.handIn("3", starterOf("3"));
    await shows(page.locator('[data-group="3"]'), "v1");
    expect(await page.locator(".celebration").count()).toBe(0);
    await room.handIn("2", solutionOf("2"));
    await shows(page.locator(".celebration"), "Every required function passes");
  });

  test("with four teams, a slip has a code for each of its tasks", async () => {
    const { room, page } = await openLesson(4);
    await shows(page.locator('[data-group="1"]'), "Team 1");
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.goto(`${room.url}/slips`);
    await shows(page.locator("main"), "Team 4");
    await page.emulateMedia({ media: "print" });
    const slips = await page.locator(".slip").allInnerTexts();
    expect(slips).toHaveLength(4);
    for (const { teams } of room.view.cards)
      expect(slips[teams[0].team - 1]).toContain(room.codes[teams[0].key]);
  });
});
