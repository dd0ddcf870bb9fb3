// A lesson in a real browser, from starters to a voted move.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { GROUPS } from "@class2048/rules";
import { makeClass, pathOf, run, solutionOf, starterOf, until, writeFiles } from "@class2048/test-kit";
import { NO_BROWSER, setUpBrowser, skipsBrowser } from "@class2048/test-kit/browser";
import { dropFile, fitsTheScreen, openPage, shows, swipeLeft } from "@class2048/test-kit/pages";
import type { Locator, Page } from "playwright-core";
import { beforeEach, describe, expect, test } from "vitest";
import { ERASING_MOVE_RIGHT } from "./attempts.ts";
import { type Classroom, killAll, openClassroom, secretIn } from "./classroom.ts";

if (skipsBrowser) console.warn(`Skipping the browser tests. ${NO_BROWSER}`);

describe.skipIf(skipsBrowser)("a lesson", () => {
  const starters = () => makeClass(Object.fromEntries(GROUPS.map(({ id }) => [id, starterOf(id)])));
  let from: string;
  let room: Classroom;
  const browser = setUpBrowser(killAll);
  let projector: Page;
  let phone: Page;
  const card = (id: string): Locator => projector.locator(`[data-group="${id}"]`);
  const press = (page: Page, name: string) => page.getByRole("button", { name }).press("Enter");

  beforeEach(async () => {
    from = starters();
    room = await openClassroom(["--from", from]);
    projector = await openPage(browser(), pathToFileURL(room.keyFile).href, {
      viewport: { width: 1280, height: 720 },
    });
    const small = { viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: "reduce" } as const;
    phone = await openPage(browser(), room.url, small);
    for (const { id } of GROUPS) await shows(card(id), /to do.*v1, by folder/);
  });

  test("opens at to-do, with the controls and with no secret in sight", async () => {
    await shows(projector.getByRole("navigation"), "Start voting");
    expect(projector.url()).toBe(`${room.url}/projector`);
    expect(await projector.content()).not.toContain(secretIn(room.keyFile));
    expect(await projector.evaluate(() => document.cookie)).toBe("");
  });

  test("a wrong hand-in shows its hint, its catch can be kept, and the mended one plays", async () => {
    const laptop = makeClass({ 2: ERASING_MOVE_RIGHT });
    await run(["submit", "--from", laptop, room.url, room.codes[2]]);
    await shows(card("2"), /✗ failing.*v2, by submit/);
    await card("2").press("Enter");
    await press(projector, "Show the hint");
    await shows(projector.getByRole("dialog"), /Given.*Expected.*Got.*Hint:/);
    expect(await projector.locator(".differs").count()).toBeGreaterThan(0);
    await press(projector, "Close");

    await projector.keyboard.press("ArrowLeft");
    await shows(card("2"), "stand-in");
    await press(projector, "Keep board");
    await shows(projector.getByRole("alert"), "Kept as the fixture");
    expect(readdirSync(join(room.data, "kept"))).toEqual([expect.stringMatching(/^moveRight-\w+\.yaml$/)]);
    expect(await fitsTheScreen(projector)).toBe(true);

    // Students' text stays text.
    await room.handIn("3", 'export function moveDown() { throw new Error("<img src=x><b>bold</b>"); }');
    await card("3").click();
    await shows(projector.getByRole("dialog"), "<img src=x><b>bold</b>");
    await press(projector, "Show the hint");
    await shows(projector.locator(".code"), 'new Error("<img src=x>');
    expect(await projector.locator("img").count()).toBe(0);
    await press(projector, "Close");

    // A right hand-in plays the next move, which slow motion walks through.
    await run(["submit", "--from", makeClass(), room.url, room.codes[2]]);
    await shows(card("2"), /✓ passing.*v3/);
    await projector.keyboard.press("ArrowLeft");
    await shows(card("2"), /ran$/);
    await shows(projector.locator(".board").getByRole("status"), /left: 2 of \d steps ours.*Row 3/);
    await shows(projector.locator(".steps"), /^6flip2slide4combine2slide6flip/);
    await press(projector, "Slow motion");
    await projector.locator('.steps li:last-child [aria-current="step"]').waitFor();
    await projector.locator(".steps button").nth(2).click();
    await shows(projector.locator(".caption"), "combineRight: a stand-in");
  });

  test("a phone votes by button or swipe, once, and the room's move is made", async () => {
    await room.instructor("instructor/seconds", { seconds: 10 });
    await press(projector, "Start voting");
    await shows(phone.locator(".countdown"), "Vote now!");
    await phone.getByRole("button", { name: "up" }).tap();
    await shows(projector.locator(".tally ul"), "↑1↓0←0→0");
    await swipeLeft(phone);
    await shows(projector.locator(".tally ul"), "↑0↓0←1→0");
    await shows(phone.locator(".caption"), "You voted left");
    expect(await fitsTheScreen(phone)).toBe(true);

    const { number } = room.view.game;
    await press(projector, "10 s rounds");
    await until("the voted move", () => room.view.game.number > number);
    expect(room.view.game.turn.direction).toBe("left");
    await projector.keyboard.press("ArrowDown");
    await shows(phone.locator(".countdown"), "Voting is off");
  });

  test("a student's own game survives a reload, and keeps still for reduced motion", async () => {
    await room.handIn("2", solutionOf("2"));
    await room.instructor("instructor/move", { direction: "left" });
    await shows(card("2"), /ran$/);
    await press(phone, "My game");
    await shows(phone.locator(".caption"), "New game");
    await phone.keyboard.press("ArrowRight");
    await shows(phone.locator(".caption"), /right: 2 of/);
    const slideOn = (page: Page) =>
      page
        .locator(".tile")
        .first()
        .evaluate((tile) => getComputedStyle(tile).animationName);
    expect([await slideOn(projector), await slideOn(phone)]).toEqual(["slide", "none"]);
    expect(await fitsTheScreen(phone)).toBe(true);
    await phone.reload();
    await press(phone, "My game");
    await shows(phone.locator(".caption"), /right: 2 of/);
  });

  test("pages come back by themselves after kill -9", async () => {
    await room.kill();
    await shows(projector.getByRole("alert"), "Reconnecting");
    room = await openClassroom(["--from", from, "--port", room.port], room.data);
    await room.handIn("7", solutionOf("7"));
    await shows(card("7"), "passing");
    await shows(phone.locator(".standings"), "7 ✓");
  });

  test("work comes by folder and by drop, and the last stand-in retires", async () => {
    const others = GROUPS.map(({ id }) => id).filter((id) => id !== "6");
    const total = GROUPS.flatMap((group) => group.tasks).length;
    writeFiles(from, Object.fromEntries(others.map((id) => [pathOf(id), solutionOf(id)])));
    await shows(projector.locator(".progress"), `${total - 2} of ${total}`);
    await dropFile(projector, "index.ts", solutionOf("6"));
    await shows(projector.locator(".celebration"), "This game is all yours!");
    await shows(card("6"), /passing.*by drop/);
  });

  test("the slips show their codes on paper only", async () => {
    await projector.getByRole("link", { name: "Slips" }).click();
    await shows(projector.locator("main"), /Team 7.*Task 7: Game over/);
    const codesSeen = async () => (await projector.locator("main").innerText()).match(/\d+(-[A-Z\d]{4}){2}/g);
    expect(await codesSeen()).toBeNull();
    await projector.emulateMedia({ media: "print" });
    expect(await codesSeen()).toEqual(Object.values(room.codes));
    await phone.goto(`${room.url}/slips`);
    await shows(phone.locator("main"), "Only the instructor");
  });
});
