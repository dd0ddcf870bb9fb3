// A team of three on their own devices, and the instructor's phone.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { baseOf, pathOf, SAMPLES, starterOf } from "@class2048/test-kit";
import { LAN_NAME, setUpBrowser, skipsBrowser } from "@class2048/test-kit/browser";
import { accessibilityFaults, openPage, openTab, shows } from "@class2048/test-kit/pages";
import { editorText, grade, PHONE, paste, press } from "@class2048/test-kit/workbench";
import type { Page } from "playwright-core";
import { beforeEach, describe, expect, test } from "vitest";
import { type Classroom, killAll, openClassroom } from "./classroom.ts";

const ONE_SWEEP = readFileSync(join(SAMPLES, "class", pathOf("2")), "utf8");
const LAPTOP = { viewport: { width: 1280, height: 720 } };

describe.skipIf(skipsBrowser)("a team at work", () => {
  let room: Classroom;
  const browser = setUpBrowser(killAll);
  const open = (path, device = LAPTOP) =>
    openPage(browser(), `http://${LAN_NAME}:${room.port}${path}`, device);
  const holds = (page, text) => expect.poll(() => editorText(page), { timeout: 60_000 }).toBe(text);
  const isSaved = (page) => shows(page.locator(".shared-state"), "✓ Saved");
  const notesOf = (page) => page.getByRole("textbox", { name: "Notes" });
  const joinOn = async (page: Page, code: string): Promise<Page> => {
    await press(page, "Join your team");
    await page.getByLabel("The code on your slip").fill(code);
    await page.keyboard.press("Enter");
    await isSaved(page);
    return page;
  };
  const member = async (task = "2", device = LAPTOP) =>
    joinOn(await open(`/workbench#${task}`, device), room.codes[task]);

  beforeEach(async () => {
    room = await openClassroom(["--address", LAN_NAME]);
  });

  test("three devices share one draft, and the work goes on when the coder's dies", async () => {
    const [coder, noteTaker, tester] = await Promise.all([member(), member("2", PHONE), member()]);
    await grade(coder, ONE_SWEEP);
    await holds(tester, ONE_SWEEP);
    await shows(tester.locator(".writer-note"), "A teammate is writing src/index.ts");
    await tester.locator(".cm-content").press("x");
    expect(await editorText(tester)).toBe(ONE_SWEEP);

    await press(noteTaker, "Notes");
    await notesOf(noteTaker).fill("One sweep is not enough.");
    await press(coder, "Notes");
    await expect.poll(() => notesOf(coder).inputValue()).toBe("One sweep is not enough.");
    await press(tester, "My boards");
    await press(tester, "Empty");
    await press(tester, "Check and keep");
    await shows(tester.locator(".reply"), "kept as a test");
    await isSaved(tester);
    for (const page of [tester, noteTaker]) expect(await accessibilityFaults(page)).toEqual([]);

    await coder.context().close();
    await tester.locator(".editor .writer-note").waitFor({ state: "detached" });
    await grade(tester, baseOf("2"));
    await holds(await member(), baseOf("2"));

    await holds(noteTaker, baseOf("2"));
    await press(noteTaker, "Hand in");
    await shows(noteTaker.locator(".receipt"), "Handed in: version 1, 10 of 10");
    await shows(tester.locator(".sent"), "✓ Handed in (v1)");
    const stored = (name) => readFileSync(join(room.data, "lesson", "best", pathOf("2", name)), "utf8");
    expect(stored("NOTES.md")).toContain("One sweep is not enough.");
    expect(stored("boards.yaml")).toContain("moveRight:");
  });

  test("typing goes on without the network, and what a teammate replaced is in History", async () => {
    const [first, second] = await Promise.all([member(), member()]);
    await paste(first, "// first\n");
    await holds(second, "// first\n");
    await first.context().setOffline(true);
    await paste(first, "// typed with no network\n");
    await shows(first.locator(".shared-state"), "Saved on this device only");
    await first.context().setOffline(false);
    await holds(second, "// typed with no network\n");

    await first.context().setOffline(true);
    await paste(first, "// nobody else has this\n");
    await second.locator(".writer-note").waitFor({ state: "detached" });
    await paste(second, "// second\n");
    await isSaved(second);
    await first.context().setOffline(false);
    await holds(first, "// second\n");
    await press(first, "History");
    await first.getByRole("button", { name: "Bring back the version before a teammate's change" }).click();
    await holds(second, "// nobody else has this\n");
  });

  test("Take over changes the writer, and a second tab is the same device", async () => {
    const [first, second] = await Promise.all([member(), member()]);
    await paste(first, "// first\n");
    await press(second, "Take over");
    await first.locator(".writer-note").waitFor();
    await second.locator(".writer-note").waitFor({ state: "detached" });
    const tab = await openTab(second.context(), second.url());
    await isSaved(tab);
    await tab.locator(".cm-content").press("ControlOrMeta+End");
    const typed = `//${" and more, key by key".repeat(10)}`;
    await tab.keyboard.type(typed, { delay: 20 });
    for (const page of [first, second, tab]) await holds(page, `// first\n${typed}`);
  });

  test("work from before joining is the team's if it has none, and otherwise goes to History", async () => {
    const [early, late] = await Promise.all([open("/workbench#2"), open("/workbench#2")]);
    await paste(early, "// early\n");
    await paste(late, "// late\n");
    await joinOn(early, room.codes[2]);
    await joinOn(late, room.codes[2]);
    await holds(late, "// early\n");
    await press(late, "History");
    await shows(late.locator(".history"), "// late");
  });

  test("a page left open from the last lesson writes nothing into the next, even with the same code", async () => {
    const page = await member();
    await paste(page, "// the first section\n");
    await isSaved(page);
    const { codes, port, data, kill } = room;
    await kill();
    room = await openClassroom(["--address", LAN_NAME, "--port", port, "--fresh", "--keep-codes"], data);
    await shows(page.locator(".team-bar"), "This page is from another lesson");
    await page.reload();
    await joinOn(page, codes[2]);
    await holds(page, starterOf("2"));
    expect((await room.instructor("instructor/teams/2")).body.files).toEqual({});
    await press(page, "History");
    await shows(page.locator(".history"), "// the first section");
  });

  test("on a shared computer, the next section starts from the starter, even in a task that was never joined", async () => {
    const page = await open("/workbench#3");
    await paste(page, baseOf("3"));
    const { port, data, kill } = room;
    await kill();
    room = await openClassroom(["--address", LAN_NAME, "--port", port, "--fresh"], data);
    const next = await openTab(page.context(), page.url());
    await holds(next, starterOf("3"));
    await joinOn(next, room.codes[3]);
    await paste(page, "// typed in the old tab\n");
    await press(next, "History");
    await shows(next.locator(".history"), "// typed in the old tab");
    expect((await room.instructor("instructor/teams/3")).body.files).toEqual({});
  });

  test("Undo takes back nothing of a teammate's, and a hand-in from a terminal is known", async () => {
    const [first, second] = await Promise.all([member(), member()]);
    await paste(first, "// first\n");
    await holds(second, "// first\n");
    await press(second, "Take over");
    await second.locator(".writer-note").waitFor({ state: "detached" });
    await press(second, "Undo");
    await shows(second.locator(".notice"), "nothing to undo");
    await room.handIn("2", baseOf("2"));
    await shows(second.locator(".sent"), "Changed since you handed in");
  });

  test("the instructor signs a phone in, sees who needs help, and puts their work on the projector", async () => {
    const projector = await openPage(browser(), pathToFileURL(room.keyFile).href, LAPTOP);
    const [phone, team] = await Promise.all([open("/instructor", PHONE), member()]);
    await room.handIn("3", baseOf("3"));
    await grade(team, ONE_SWEEP);
    await press(team, "Notes");
    await notesOf(team).fill("<b>Why</b> does a tile stop short?");
    await press(team, "Raise hand");

    const code = room.output().match(/and type (\S+)/)[1];
    const signIn = async (page, typed) => {
      await page.getByLabel("The code in the lesson's terminal").fill(typed);
      await press(page, "Sign in");
    };
    await signIn(phone, room.codes[2]);
    await shows(phone.locator("form"), "That code is wrong");
    await signIn(phone, code.toLowerCase());
    const rows = phone.locator(".team-list li");
    await shows(rows.first(), /Team 2Hand raised.*Several tiles close up/);
    await shows(rows.last(), /Team 3✓ Done/);
    await shows(phone.locator(".missed"), "1 team: Several tiles close up");
    expect(await accessibilityFaults(phone)).toEqual([]);
    expect(await projector.content()).not.toContain(code);
    const student = await open("/instructor", PHONE);
    await signIn(student, code);
    await shows(student.locator("form"), "used or out of date");

    await rows.first().getByRole("link").click();
    await shows(phone.locator(".notes"), "<b>Why</b> does a tile stop short?");
    await shows(phone.locator(".hint").first(), "a tile stopped short");
    await shows(phone.locator("main > div > .code mark"), "for (let c = 0");
    expect(await phone.content()).not.toContain(room.codes[2]);
    await phone.getByText("Show this team its slip").click();
    await shows(phone.locator(".shown-slip"), room.codes[2]);
    expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    expect(await accessibilityFaults(phone)).toEqual([]);
    await press(phone, "Lower hand");
    await team.getByRole("button", { name: "Raise hand" }).waitFor();

    await press(phone, "Put on the projector");
    await shows(projector.getByRole("dialog"), /Team 2.*work in progress/);
    await press(phone, "Take it down");
    await projector.getByRole("dialog").waitFor({ state: "detached" });

    await press(team, "Hand in");
    await phone.getByText(/^v1: /).click();
    await shows(phone.locator("details .code").last(), "for (let c = 0");
  });
});
