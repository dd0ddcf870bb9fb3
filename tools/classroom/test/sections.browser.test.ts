// Two sections in a row, with the first one's pages left open.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { solutionOf, until } from "@class2048/test-kit";
import { setUpBrowser, skipsBrowser } from "@class2048/test-kit/browser";
import { accessibilityFaults, openPage, openTab, shows } from "@class2048/test-kit/pages";
import { editorText, paste, press } from "@class2048/test-kit/workbench";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { loadMarks } from "../src/lesson/marks.ts";
import { savedLessonIn } from "../src/lesson/sections.ts";
import { killAll, openClassroom } from "./classroom.ts";

const OVER = /(another|an earlier) lesson\. (Load|Join)/;

describe.skipIf(skipsBrowser)("sections", () => {
  const browser = setUpBrowser(killAll);
  const open = (url: string) => openPage(browser(), url, { viewport: { width: 1280, height: 720 } });
  const says = (page: Page, text: string | RegExp) => shows(page.locator("body"), text);

  async function handIn(page: Page, code: string) {
    await press(page, "Hand in");
    await page.getByLabel("The code on your slip").fill(code);
    await page.keyboard.press("Enter");
    await shows(page.locator(".receipt"), /handed in/i);
    const receipt = await page.locator(".receipt").innerText();
    await page.keyboard.press("Escape");
    return receipt;
  }

  test("no page of the first section writes into the second, even with the same codes", async () => {
    const first = await openClassroom(["--teams", "4"]);
    const projector = await open(pathToFileURL(first.keyFile).href);
    const phone = await open(first.url);
    const [early, late] = [await open(`${first.url}/workbench#2`), await open(`${first.url}/workbench#3`)];
    await paste(early, solutionOf("2"));
    expect(await handIn(early, first.codes["2"])).toContain("version 1, 10 of 10");
    // This one has not spoken to the server when its lesson ends.
    await paste(late, solutionOf("3"));
    await says(phone, "Voting is off");
    await shows(projector.locator('[data-group="2"]'), "v1");
    await first.kill();

    const second = await openClassroom(["--fresh", "--keep-codes", "--port", first.port], first.data);
    await second.instructor("instructor/start", {});
    for (const page of [phone, projector]) {
      await shows(page.locator("main"), OVER);
      await page.keyboard.press("ArrowLeft");
    }
    expect(await accessibilityFaults(phone)).toEqual([]);
    expect(await handIn(late, first.codes["3"])).toMatch(/Not handed in.*another lesson\. Load it again/);
    expect(await editorText(late)).toBe(solutionOf("3"));
    await paste(early, `${solutionOf("2")}// After the bell.\n`);
    await says(early, OVER);
    expect(savedLessonIn(join(first.data, "lesson")).work).toBeUndefined();
    expect([second.view.game.number, second.view.poll.state]).toEqual([1, "open"]);

    for (const page of [phone, projector]) await press(page, "Load it again");
    await says(phone, "Vote now!");
    await shows(projector.locator('[data-group="5"]'), "Team 1");
    await projector.keyboard.press("ArrowLeft");
    await until("the instructor's move", () => second.view.poll.state === "off");
    const next = await open(`${second.url}/workbench#4`);
    await paste(next, solutionOf("4"));
    expect(await handIn(next, first.codes["4"])).toContain("version 1, 10 of 10");
    const markedIn = (folder: string) => loadMarks(folder).groups.map(({ submission }) => submission);
    expect(markedIn(join(first.data, "lesson"))).toEqual(["Team 4"]);
    expect(markedIn(second.output().match(/is now in (.*)/)[1])).toEqual(["Team 2"]);
  });

  test("a projector stays signed in through a restart, and beside a lesson on another port", async () => {
    const [first, other] = [await openClassroom(), await openClassroom()];
    const projector = await open(pathToFileURL(first.keyFile).href);
    await says(projector, "Start voting");
    await says(await openTab(projector.context(), pathToFileURL(other.keyFile).href), "Start voting");
    await first.kill();
    await says(projector, "Reconnecting");
    const again = await openClassroom(["--port", first.port], first.data);
    await again.handIn("2", solutionOf("2"));
    await shows(projector.locator('[data-group="2"]'), "v1");
    await press(projector, "Start voting");
    await until("the vote", () => again.view.poll.state === "open");
    expect(other.view.poll.state).toBe("off");
  });
});
