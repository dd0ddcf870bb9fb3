// The instructor's side of a rehearsal.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { FIXTURES_FOLDER } from "@class2048/grader";
import {
  pathOf,
  run,
  SAMPLES,
  solutionOf,
  starterOf,
  tempFolder,
  until,
  writeFiles,
} from "@class2048/test-kit";
import { setUpBrowser, skipsBrowser } from "@class2048/test-kit/browser";
import { accessibilityFaults, openPage, shows } from "@class2048/test-kit/pages";
import type { Page } from "playwright-core";
import { beforeEach, describe, expect, test } from "vitest";
import { usualKeepFolder } from "../src/lesson/keep-board.ts";
import { ERASING_MOVE_RIGHT } from "./attempts.ts";
import { type Classroom, killAll, openClassroom } from "./classroom.ts";

test("only a real lesson keeps boards among the fixtures", () => {
  const lesson = join(tempFolder(), "lesson");
  expect(usualKeepFolder(lesson, true, tempFolder())).toBe(join(FIXTURES_FOLDER, "caught"));
  expect(usualKeepFolder(lesson, true, join(SAMPLES, "class"))).toBe(join(lesson, "caught"));
  expect(usualKeepFolder(lesson, false, tempFolder())).toBe(join(lesson, "caught"));
});

describe.skipIf(skipsBrowser)("the projector", () => {
  let room: Classroom;
  const browser = setUpBrowser(killAll);
  let page: Page;
  const button = (name: string) => page.getByRole("button", { name });
  const card = (id: string) => page.locator(`.card[data-group="${id}"]`);
  const open = (url: string) => openPage(browser(), url, { viewport: { width: 1280, height: 720 } });

  /** From the disk, as a file manager would. */
  async function drop(selector: string, ...files: string[]) {
    const box = await page.locator(selector).boundingBox();
    const place = { x: (box?.x ?? 0) + 9, y: (box?.y ?? 0) + 9 };
    const mouse = await page.context().newCDPSession(page);
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await mouse.send("Input.dispatchDragEvent", {
        type,
        ...place,
        data: { items: [], files, dragOperationsMask: 1 },
      });
    }
  }

  beforeEach(async () => {
    const folder = writeFiles(tempFolder(), { "terms.yaml": "functions:\n  isOver:\n    optional: true\n" });
    room = await openClassroom(["--config", join(folder, "terms.yaml")]);
    page = await open(pathToFileURL(room.keyFile).href);
  });

  test("a card says that one of two functions passes", async () => {
    await room.handIn(
      "6",
      "export function flipHorizontally(grid) { for (const row of grid) row.reverse(); }\nexport function flipVertically(grid) {}",
    );
    await shows(card("6"), "1 of 2 pass");
  });

  test("every catch of a move can be kept, in slow motion too, clear of the notice", async () => {
    await room.handIn("2", ERASING_MOVE_RIGHT);
    await room.handIn("4", "export function combineRight(grid) { throw new Error('no'); }");
    await room.instructor("instructor/move", { direction: "right" });
    await shows(page.locator(".referee"), /moveRight.*1\/3/);
    await page.locator(".steps button").nth(1).click();
    await shows(page.locator(".referee"), /combineRight.*2\/3/);
    for (const _ of room.view.game.catches) {
      await button("Keep board").click();
      await shows(page.locator(".referee"), "✓ Kept");
      await button("Next catch").click();
    }
    expect(room.view.game.catches.map(({ kept }) => kept)).toEqual([true, true, true]);
    expect(readdirSync(join(room.data, "kept")).join()).toMatch(/combineRight.*moveRight/);
    await shows(page.getByRole("alert"), "Kept");
    const [notice, bar] = await Promise.all(
      [".notice", ".referee"].map((each) => page.locator(each).boundingBox()),
    );
    expect(notice && bar && notice.y + notice.height < bar.y && bar.y + bar.height <= 720).toBe(true);
    expect(await accessibilityFaults(page)).toEqual([]);
    await card("2").click();
    await button("Show the hint").click();
    await shows(page.getByRole("dialog"), "Hint:");
    expect(await accessibilityFaults(page)).toEqual([]);
    await button("Close").click();
  });

  test("a first press on New game wears off", async () => {
    while (room.view.game.turn.score === 0) {
      for (const direction of ["down", "left"]) await room.instructor("instructor/move", { direction });
    }
    await shows(page.locator(".scores"), /Score[1-9]/);
    await button("New game").click();
    await button("Press again").waitFor();
    await button("New game").click();
    expect(room.view.game.turn.score).toBeGreaterThan(0);
    await button("Press again").click();
    await until("the new game", () => room.view.game.turn.score === 0);
  });

  test("a folder, or several files, are one hand-in, and a stray file is refused by name", async () => {
    const index = 'export { moveRight } from "./slide.ts";';
    const folder = writeFiles(tempFolder(), {
      "our work/src/index.ts": index,
      "our work/src/slide.ts": solutionOf("2"),
      "our work/starter/index.ts": starterOf("2"),
      "our work/node_modules/a/src/index.ts": starterOf("3"),
      "our work/NOTES.md": "Two loops",
      "helper.ts": "export const one = 1;",
      "index (1).ts": `import "./helper.ts";\n${solutionOf("3")}`,
      "four.ts": solutionOf("4"),
    });
    await drop(".board", join(folder, "our work"));
    await shows(card("2"), /passing.*v1, by drop/);
    expect(readFileSync(join(room.data, "lesson/latest/packages/group2-move-right/NOTES.md"), "utf8")).toBe(
      "Two loops",
    );
    await drop(".board", join(folder, "helper.ts"), join(folder, "index (1).ts"));
    await shows(card("3"), /passing.*v1, by drop/);
    await drop('.card[data-group="3"]', join(folder, "helper.ts"));
    await shows(page.getByRole("alert"), "Cannot take helper.ts. No file in it exports");
    await drop(".board", join(folder, "four.ts"), join(folder, "index (1).ts"));
    await shows(page.getByRole("alert"), "four.ts and index (1).ts. It holds work for several tasks");
    expect(
      readFileSync(join(room.data, "lesson/latest/packages/group2-move-right/src/index.ts"), "utf8"),
    ).toBe(index);
  });

  test("a whole students' copy gives the package of the card that it is dropped on", async () => {
    const copy = join(tempFolder(), "our copy");
    await run(["handout", copy]);
    writeFiles(copy, {
      [pathOf("5")]: solutionOf("5"),
      [pathOf("4")]: solutionOf("4"),
      [pathOf("4", "NOTES.md")]: "From the right",
    });
    await drop(".board", copy);
    await shows(page.getByRole("alert"), "our copy. It holds work for several tasks");
    await drop('.card[data-group="4"]', copy);
    await shows(card("4"), /passing.*v1, by drop/);
    await shows(page.getByRole("alert"), "Team 4, task 4, version 1");
    const saved = (path) => readFileSync(join(room.data, "lesson/latest", pathOf("4", path)), "utf8");
    expect([saved("src/index.ts"), saved("NOTES.md")]).toEqual([solutionOf("4"), "From the right"]);
  });

  test("the celebration does not wait for an optional function", async () => {
    for (const id of ["1", "2", "3", "4", "5", "6"]) await room.handIn(id, solutionOf(id));
    await room.handIn("7", "export const isFull = (grid) => !grid.flat().includes(0);");
    await shows(page.locator(".celebration"), /Every required function passes.*9 functions/);
  });

  test("a code is replaced on the second press only", async () => {
    const codeNow = async () => (await room.instructor("instructor/codes")).body[3];
    await page.getByRole("link", { name: "Slips" }).click();
    await button("Replace code 3").click();
    await button("Press again").waitFor();
    expect(await codeNow()).toBe(room.codes[3]);
    await button("Press again").click();
    await shows(page.getByRole("alert"), "new code");
    expect(await codeNow()).not.toBe(room.codes[3]);
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});
