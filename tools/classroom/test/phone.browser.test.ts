// One phone, on a network that can fail.
import { until } from "@class2048/test-kit";
import { launchBrowser, skipsBrowser } from "@class2048/test-kit/browser";
import { accessibilityFaults, fitsTheScreen, shows } from "@class2048/test-kit/pages";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { type Classroom, killAll, openClassroom } from "./classroom.ts";
import { type Network, openProxy } from "./proxy.ts";

describe.skipIf(skipsBrowser)("a phone", () => {
  let room: Classroom;
  let browser: Browser;
  let network: Network;
  let phone: Page;
  const press = (name: string, page = phone) => page.getByRole("button", { name }).press("Enter");
  const says = (text: string | RegExp, page = phone) => shows(page.locator("main"), text);
  const saved = () => phone.evaluate(() => JSON.parse(localStorage.class2048));

  beforeAll(async () => {
    browser = await launchBrowser();
  });
  beforeEach(async () => {
    room = await openClassroom();
    network = await openProxy(Number(room.port));
    const context = await browser.newContext({
      viewport: { width: 360, height: 640 },
      reducedMotion: "reduce",
    });
    phone = await context.newPage();
    await phone.goto(network.url);
    await room.instructor("instructor/seconds", { seconds: 20 });
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    network.close();
    await killAll();
  });
  afterAll(() => browser?.close());

  async function expectUsable(name: string) {
    await phone.evaluate(() => document.body.style.setProperty("font-family", "Verdana, DejaVu Sans"));
    for (const [width, height] of [
      [640, 280],
      [640, 360],
      [360, 640],
    ]) {
      await phone.setViewportSize({ width, height });
      expect(await fitsTheScreen(phone), `${name} at ${width}×${height}`).toBe(true);
      expect((await phone.locator(".board").boundingBox())?.width).toBeGreaterThan(240);
    }
    expect(await accessibilityFaults(phone)).toEqual([]);
  }

  test("shows the vote that the server holds, also after a reload", async () => {
    await room.instructor("instructor/start", {});
    await says("Vote now!");
    await press("up");
    await says("You voted up");
    await room.instructor("instructor/pause", {});
    await phone.reload();
    await says(/Voting is paused.*You voted up/);
    expect(room.view.vote).toBeUndefined();
    await expectUsable("voting");
  });

  test("says why a move moved nothing", async () => {
    await until("a move that moves nothing", async () => {
      await room.instructor("instructor/move", { direction: "left" });
      return (await phone.locator(".last-move").innerText()) === "Nothing moved: no tile can go left.";
    });
    await says(/Voting is off.*Try My game/);
  });

  test("counts no vote on a dead connection, and comes back by itself", async () => {
    await room.instructor("instructor/start", {});
    await says("Vote now!");
    network.cut();
    await press("down");
    await says("No connection");
    expect(await phone.locator("main").innerText()).not.toMatch(/You voted|Vote now/);
    await press("My game");
    await says("Dealing…");
    network.restore();
    await says("New game:");
    await room.instructor("instructor/restart", {});
    await room.instructor("instructor/start", {});
    await press("Vote now!");
    await says("A new game.");
    await press("right");
    await says("You voted right");
    await until("the tally", () => room.view.poll.tally.right === 1);
    expect(await phone.getByRole("alert").textContent()).toBe("");
  });

  test("an older tab goes on from the saved game, in its first format", async () => {
    await press("My game");
    await says("New game:");
    // A page hears nothing of its own writes, like a tab that was asleep during another's.
    const { turn } = await saved();
    const newer = { version: 1, turn: { ...turn, score: 23_456 }, number: 90, best: 123_456 };
    await phone.evaluate((text) => localStorage.setItem("class2048", text), JSON.stringify(newer));
    await press("left");
    await says(/left:/);
    const after = await saved();
    expect(after).toMatchObject({ number: 91, best: 123_456 });
    expect(after.turn.score).toBeGreaterThanOrEqual(23_456);
    await expectUsable("own");
  });
});
