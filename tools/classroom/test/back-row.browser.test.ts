// What the room reads on the projector, and whether it is true.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { baseOf, solutionOf, tempFolder, until, writeFiles } from "@class2048/test-kit";
import { LAN_NAME, setUpBrowser, skipsBrowser } from "@class2048/test-kit/browser";
import { accessibilityFaults, fitsTheScreen, openPage, openTab, shows } from "@class2048/test-kit/pages";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { ERASING_MOVE_RIGHT, wrongAttempt } from "./attempts.ts";
import { type Classroom, killAll, openClassroom } from "./classroom.ts";
import { client } from "./clients.ts";

const ONE_SWEEP = wrongAttempt("moveRight-one-sweep");
const LONG_FUNCTION = [
  "export function moveRight(grid) {",
  ...Array.from({ length: 40 }, (_, at) => `\t// Plan, part ${at}`),
  "\tfor (const row of grid) for (let column = 0; column + 1 < row.length; column++) if (row[column + 1] === 0) [row[column], row[column + 1]] = [0, row[column]];",
  "}",
].join("\n");

describe.skipIf(skipsBrowser)("the room", () => {
  const browser = setUpBrowser(killAll);
  let room: Classroom;
  let page: Page;
  const click = (name: string) => page.getByRole("button", { name }).click();
  const dialog = () => page.getByRole("dialog");
  const heading = () => dialog().getByRole("heading");

  async function openLesson(...args: string[]) {
    room = await openClassroom(args);
    const viewport = { width: 1280, height: 720 };
    page = await openPage(browser(), pathToFileURL(room.keyFile).href, { viewport });
    await page.locator(".card").first().waitFor();
  }

  test("can read the step-through, which gives no line away and names its own version", async () => {
    await openLesson();
    await room.handIn("2", LONG_FUNCTION);
    await page.locator('[data-group="2"]', { hasText: "failing" }).click();
    await shows(dialog(), /Given.*Expected.*Got/);
    expect(await dialog().innerText()).not.toMatch(/Hint:|line \d/);
    await click("Step through");
    await shows(dialog(), "Before the call");
    expect(await dialog().locator("[aria-current=true]:visible, mark:visible").count()).toBe(0);

    for (const [at, place] of [".listing", ".step-board", "h2"].entries()) {
      await dialog().locator(place).click();
      await page.keyboard.press("ArrowRight");
      await shows(dialog(), `Step ${at + 1} of`);
    }
    for (const [width, height] of [
      [1024, 768],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      await page.keyboard.press("Home");
      await page.keyboard.press("ArrowRight");
      const line = page.locator(".listing [aria-current=true]");
      expect(await line.evaluate((each) => getComputedStyle(each).fontSize)).toBe("24px");
      const [marked, listing, cells] = await Promise.all(
        [line, page.locator(".listing"), page.locator(".ground")].map((each) => each.boundingBox()),
      );
      expect(marked.y).toBeGreaterThanOrEqual(listing.y);
      expect(marked.y + marked.height).toBeLessThanOrEqual(listing.y + listing.height);
      expect(cells.width).toBeGreaterThan(230);
      const overflows = await page
        .locator("dialog, .listing")
        .evaluateAll((all) => all.map((each) => each.scrollWidth > each.clientWidth));
      expect([overflows, await fitsTheScreen(page)]).toEqual([[false, false], true]);
    }
    expect(await accessibilityFaults(page)).toEqual([]);

    await room.handIn("2", solutionOf("2"));
    await shows(heading(), "Team 2: Move right version 1, not in use");
    await shows(page.locator(".listing"), "Plan, part 39");
    await click("See the result");
    await shows(heading(), "version 2, in use");
  });

  test("sees a catch's three boards, for as long as its move is on the board", async () => {
    await openLesson();
    await room.handIn(
      "2",
      'export function moveRight(grid) { for (const row of grid) row.fill(0); grid[0][0] = "private"; }',
    );
    await room.instructor("instructor/move", { direction: "right" });
    await shows(page.locator(".referee"), /Team 2: moveRight.*Given.*Their answer.*Right answer/);
    const { turn } = await until("the move", () => room.view.game.turn.direction && room.view.game);
    const cells = (at: number) =>
      page.locator(".referee .small-board").nth(at).locator("div").allInnerTexts();
    const texts = (grid) => grid.flat().map((cell) => String(cell || ""));
    expect(await cells(0)).toEqual(texts(turn.before));
    expect(await cells(1)).toEqual(["?", ...Array(15).fill("")]);
    expect(await cells(2)).toEqual(texts(turn.steps[0].grid));
    expect(JSON.stringify(room.view)).not.toContain("private");
    await click("Enlarge");
    await shows(dialog(), /Given.*Their answer.*Right answer/);
    expect(await accessibilityFaults(page)).toEqual([]);
    await room.instructor("instructor/move", { direction: "down" });
    await shows(page.locator(".caption"), "down");
    expect(await page.locator(".referee, dialog").count()).toBe(0);

    await room.handIn("7", "export const isFull = () => true;\nexport const isOver = () => true;");
    await room.instructor("instructor/move", { direction: "up" });
    await shows(page.locator(".referee"), /Team 7.*Their answertrueRight answerfalse/);
  });

  test.each([
    [4, "2"],
    [21, "2.9"],
  ])("sees each version of %i teams, and no word of groups", async (teams, key) => {
    await openLesson("--teams", String(teams));
    const version = page.locator(`.team[data-key="${key}"] small`);
    await room.handIn(key, solutionOf("2"));
    await shows(version, /^v1/);
    await room.handIn(key, ERASING_MOVE_RIGHT);
    await shows(version, "using v1, not v2");
    expect(await version.evaluate((each) => each.scrollWidth <= each.clientWidth)).toBe(true);
    expect(await accessibilityFaults(page)).toEqual([]);
    for (const [path, text] of [
      ["/projector", "Task 7"],
      ["/", "Vote"],
      ["/slips", /Team 2Open.*once on each device.*instructor can see your drafts.*Task 2: Move right/],
    ] as const) {
      await page.goto(room.url + path);
      await shows(page.locator("main"), text);
      expect(await page.locator("main").ariaSnapshot()).not.toMatch(/\bgroups?\b/i);
    }
  });

  test("is not asked to vote while the server is down", async () => {
    await openLesson();
    await click("Start voting");
    await shows(page.locator(".room"), /here.*Vote now!/);
    await room.kill();
    await shows(page.locator(".room"), "No connection");
    expect(await page.locator(".room").innerText()).not.toMatch(/Vote now|here|Pause/);
    expect(await page.locator(".join svg").isVisible()).toBe(false);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("follows the game in seven visible tabs over plain HTTP, whichever of them closes", async () => {
    room = await openClassroom(["--address", LAN_NAME]);
    const context = await browser().newContext({ reducedMotion: "reduce" });
    const tabs: Page[] = [];
    for (const path of ["projector", "", "", "", "", "", ""]) {
      tabs.push(await openTab(context, `http://${LAN_NAME}:${room.port}/${path}`));
      await tabs.at(-1).locator(".board").waitFor();
    }
    for (const tab of tabs)
      expect(await tab.evaluate(() => [document.hidden, isSecureContext])).toEqual([false, false]);
    await room.instructor("instructor/seconds", { seconds: 20 });
    await room.instructor("instructor/start", {});
    await shows(tabs[1].locator("main"), "Vote now!");
    await tabs[1].keyboard.press("ArrowUp");
    await shows(tabs[0].locator(".tally ul"), "↑1");
    await room.instructor("instructor/pause", {});
    for (const tab of tabs.slice(1)) await shows(tab.locator("main"), /Voting is paused.*You voted up/);

    await tabs.pop().close();
    await room.instructor("instructor/move", { direction: "left" });
    for (const tab of tabs) await shows(tab.locator("main"), /Voting is off/);
  });

  test("is run from any of seven tabs of the instructor's, until another lesson takes the port", async () => {
    await openLesson();
    const tabs = [page];
    while (tabs.length < 7) {
      tabs.push(await openTab(page.context(), `${room.url}/projector`));
      await tabs.at(-1).locator(".board").waitFor();
    }
    await page.keyboard.press("ArrowDown");
    for (const tab of tabs) await shows(tab.locator(".caption"), "down");

    await room.kill();
    await openClassroom(["--port", room.port]);
    for (const tab of tabs) await shows(tab.getByRole("alert"), "from another lesson");
    await page.reload();
    await shows(page.locator(".caption"), "New game");
    expect(await tabs[1].locator(".board").count()).toBe(0);
  });

  test("sees the draft that the instructor sends, and nothing private with it", async () => {
    const HIDDEN = String(2 ** 24);
    const folder = writeFiles(tempFolder(), {
      "terms.yaml": "hidden: exam",
      "exam/a.yaml": `moveRight:\n  - name: a\n    board: ${HIDDEN} . . . / . . . . / . . . . / . . . .\n`,
    });
    await openLesson("--teams", "21", "--config", join(folder, "terms.yaml"));
    const bodies: Promise<string>[] = [];
    page.on("requestfinished", (request) =>
      bodies.push(
        request
          .response()
          .then((each) => each.text())
          .catch(() => ""),
      ),
    );
    const stranger = await openPage(browser(), `${room.url}/projector`, {});
    const show = async (source: string) => {
      const send = (more) =>
        client(room.url)("draft", {
          version: 1,
          code: room.codes["2.9"],
          device: "laptop-of-team-9",
          ...more,
        });
      const { files } = (await send({})).body;
      const seen = Object.fromEntries(Object.entries(files).map(([path, { revision }]) => [path, revision]));
      await send({ seen, edits: { "src/index.ts": source, "NOTES.md": "Private thoughts" } });
      expect((await room.instructor("instructor/teams/2.9/show", {})).status).toBe(200);
      await shows(heading(), "Team 9: Move right work in progress");
    };

    await show(ONE_SWEEP);
    await shows(dialog(), "Before the call");
    await shows(page.locator(".listing"), "row[c + 1] = row[c]");
    await shows(stranger.locator("main"), "Task 2");
    expect(await stranger.locator("dialog").count()).toBe(0);
    await room.instructor("instructor/teams/hide", {});
    await dialog().waitFor({ state: "detached" });

    await show(baseOf("2").replace("): void {", "): void { if (grid[0][0] > 2 ** 23) return;"));
    await shows(dialog(), "hidden board");
    await click("See the code");
    await shows(page.locator(".listing"), "2 ** 23");
    expect(await accessibilityFaults(page)).toEqual([]);
    const received = [...(await Promise.all(bodies)), JSON.stringify(room.view)].join();
    expect(received).toContain("2 ** 23");
    for (const secret of [HIDDEN, "Private thoughts", ...Object.values(room.codes)])
      expect(received).not.toContain(secret);

    // The server never hears of the closing.
    await page.route("**/teams/hide", (route) => route.abort());
    await click("Close");
    await dialog().waitFor({ state: "detached" });
    await page.reload();
    await shows(page.locator("main"), "Task 2");
    expect([await page.locator("dialog").count(), room.view.shown?.key]).toEqual([0, "2.9"]);
    await page.unroute("**/teams/hide");
    await show(ONE_SWEEP);
    await click("Close");
    await until("the instructor's phone to hear of it", () => room.view.shown === null);
  });
});
