// A team with only a browser, over plain HTTP.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { baseOf, pathOf, SAMPLES, starterOf, tempFolder, writeFiles } from "@class2048/test-kit";
import { LAN_NAME, setUpBrowser, skipsBrowser } from "@class2048/test-kit/browser";
import { accessibilityFaults, fitsTheScreen, openPage, shows } from "@class2048/test-kit/pages";
import { editorText, grade, press, verdict } from "@class2048/test-kit/workbench";
import type { Page } from "playwright-core";
import { beforeEach, describe, expect, test } from "vitest";
import { type Classroom, killAll, openClassroom } from "./classroom.ts";
import { client, raw } from "./clients.ts";

const ONE_SWEEP = readFileSync(join(SAMPLES, "class", pathOf("2")), "utf8");
const boardsFile = (tile) =>
  `moveRight:\n  - name: tile ${tile}\n    board: |\n      ${tile} 2 64 .\n${"      . . . .\n".repeat(3)}`;

describe.skipIf(skipsBrowser)("the workbench in a lesson", () => {
  const args = [
    "--address",
    LAN_NAME,
    "--fixtures",
    writeFiles(tempFolder(), { "h.yaml": boardsFile(131072) }),
  ];
  let room: Classroom;
  const browser = setUpBrowser(killAll);
  let projector: Page;
  let page: Page;
  const handIn = async (code) => {
    await press(page, "Hand in");
    if (code) {
      await page.getByLabel("The code on your slip").fill(code);
      await page.keyboard.press("Enter");
    }
    await shows(page.locator(".receipt"), /handed in/i);
    const receipt = await page.locator(".receipt").innerText();
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    return receipt;
  };

  beforeEach(async () => {
    room = await openClassroom(args);
    const viewport = { width: 1280, height: 720 };
    projector = await openPage(browser(), pathToFileURL(room.keyFile).href, { viewport });
    page = await openPage(browser(), `http://${LAN_NAME}:${room.port}`, { viewport });
    await page.getByRole("link", { name: "workbench" }).click();
    await page.getByRole("link", { name: "Move right" }).click();
  });

  test("the phone page and the slips lead to the starter", async () => {
    expect(await verdict(page)).toBe("○ to do 0/10");
    expect(await editorText(page)).toBe(starterOf("2"));
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await projector.getByRole("link", { name: "Slips" }).click();
    await shows(projector.locator(".slip"), page.url());
  });

  test("a first-week slip is named, and its line is marked", async () => {
    expect(await grade(page, ONE_SWEEP.replace("let c", "int c"))).toMatch(/error/);
    await shows(page.locator(".lead"), /\blet\b/);
    await shows(page.locator(".fault-line"), "int c = 0");
  });

  test("a wrong answer can be stepped through, by the team and then by the room", async () => {
    expect(await grade(page, ONE_SWEEP)).toMatch(/failing/);
    expect(await page.locator(".lead [role=img]").first().getAttribute("aria-label")).toMatch(
      /^Row 0: 2, 2, empty, empty\./,
    );
    await shows(page.locator(".fault-line"), "for (let c = 0");
    await page.getByRole("slider").press("Home");
    for (let step = 0; step < 4; step++) await page.keyboard.press("ArrowRight");
    await shows(page.locator(".visited-line"), "if (row[c + 1] === 0)");
    await shows(page.locator(".stepper"), "Read [0][1]. It gave false.");
    await shows(page.locator(".of-column.pointed"), "c=0");
    expect(await page.locator(".step-board .read").allInnerTexts()).toEqual(["2"]);
    await press(page, "First wrong step");
    await shows(page.locator(".wrong-step"), "Line 6 leaves 0 in row 0, column 2");
    expect(await page.locator(".step-board .written").count()).toBe(1);

    // A code is checked, and the room can step through what was handed in.
    expect(await handIn(room.codes[3])).toMatch(/^Not handed in\. That code is for another task/);
    expect(await handIn("2-AAAA-AAAA")).toMatch(/^Not handed in\. That is not a code for task 2/);
    expect(await handIn(room.codes[2].toLowerCase())).toMatch(/^Handed in: version 1.*moveRight: failing/s);
    await projector.locator('[data-group="2"]', { hasText: "failing" }).click();
    await press(projector, "Step through");
    await projector.locator("input:focus").waitFor();
    for (let step = 0; step < 4; step++) await projector.keyboard.press("ArrowRight");
    await shows(projector.locator(".listing [aria-current=true]"), "if (row[c + 1] === 0)");
    expect(await fitsTheScreen(projector)).toBe(true);
    expect(await accessibilityFaults(projector)).toEqual([]);
    await projector.keyboard.press("Escape");
    expect((await client(room.url)("instructor/groups/2/1/moveRight")).status).toBe(403);
  });

  test("the server grades for itself, on boards that the page does not have", async () => {
    const sly = baseOf("2").replace(
      /(function moveRight.*\{)/,
      "$1 if (String(grid[0]) === '131072,2,64,0') return;",
    );
    expect(await grade(page, sly)).toBe("✓ passing 10/10");
    expect(await handIn(room.codes[2])).toContain("wrong on at least 1 hidden board");
    await shows(page.locator(".next-step"), /Your hand-in got [\d.]+ of 10/);
    expect((await raw(room.url, "GET", "/workbench")).body).not.toContain("tile 131072");
  });

  test("the page says whether the present code has been handed in", async () => {
    const sent = page.locator(".sent");
    await grade(page, baseOf("2"));
    await handIn("2-AAAA-AAAA");
    expect(await sent.innerText()).toBe("Not handed in yet");
    await press(page, "Hand it in");
    await page.getByLabel("The code on your slip").fill(room.codes[2]);
    await page.keyboard.press("Enter");
    await shows(page.locator(".receipt"), "Handed in: version 1");
    await page.reload();
    await shows(sent, "✓ Handed in (v1)");
    await shows(page.locator(".next-step"), "You are done.");
    await page.locator(".cm-content").press("Space");
    await shows(sent, "Changed since you handed in");
    await press(page, "Download");
    expect(await sent.innerText()).toBe("Changed since you handed in");
    await press(page, "Undo");
    await shows(sent, "✓ Handed in (v1)");
  });

  test("a board that was caught in class reaches the page, and no other in its folder does", async () => {
    writeFiles(join(room.data, "kept"), {
      "kept.yaml": boardsFile(65536).replace("tile 65536", "caught in class"),
      "secret.yaml": boardsFile(262144),
    });
    const { body } = await raw(room.url, "GET", "/workbench");
    expect([body.includes("[65536,2,64,0]"), body.includes("[262144,2,64,0]")]).toEqual([true, false]);
  });

  test("work goes on while the server is down, and a right answer then reaches the projector with its notes", async () => {
    await grade(page, ONE_SWEEP);
    expect(await handIn(room.codes[2])).toContain("version 1");
    await room.kill();
    expect(await grade(page, baseOf("2"))).toBe("✓ passing 10/10");
    await press(page, "Notes");
    await page.getByRole("textbox", { name: "Notes" }).fill("We began at the wrong end.");
    expect(await handIn()).toMatch(/^Not handed in\. There is no answer/);

    room = await openClassroom([...args, "--port", room.port], room.data);
    await page.reload();
    expect(await editorText(page)).toBe(baseOf("2"));
    expect(await handIn()).toMatch(/version 2, 10 of 10 points.*now runs on your code/s);
    await shows(projector.locator('[data-group="2"]'), /passing.*v2/);
    expect(readFileSync(join(room.data, "lesson", "best", pathOf("2", "NOTES.md")), "utf8")).toContain(
      "We began at the wrong end.",
    );
  });

  test("with no network, the download can be given to the projector", async () => {
    await page.goto(page.url().replace("#2", "#3"));
    await page.getByRole("heading", { name: "Move down" }).waitFor();
    await grade(page, baseOf("3"));
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    const zip = join(tempFolder(), download.suggestedFilename());
    await download.saveAs(zip);
    await projector.locator("input[type=file]").setInputFiles(zip);
    await shows(projector.locator('[data-group="3"]'), /passing.*by drop/);
  });
});
