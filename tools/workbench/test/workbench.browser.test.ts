// The one file, from a disk, with no network.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { baseOf, run, SAMPLES, tempFolder, until, writeFiles } from "@class2048/test-kit";
import { skipsBrowser } from "@class2048/test-kit/browser";
import { accessibilityFaults, fitsTheScreen, shows } from "@class2048/test-kit/pages";
import { editorText, grade, paste, press, setUpWorkbench, verdict } from "@class2048/test-kit/workbench";
import { describe, expect, test } from "vitest";

const CONFIG = "version: 1\nmerge: any\nfunctions:\n  lab.reset:\n    points: 40\n";
const sample = (path) => readFileSync(join(SAMPLES, path), "utf8");
const moveRight = (body) => `export function moveRight(grid: number[][]): void {\n${body}\n}\n`;

describe.skipIf(skipsBrowser)("the workbench from a disk", () => {
  const config = join(writeFiles(tempFolder(), { "c.yaml": CONFIG }), "c.yaml");
  const workbench = setUpWorkbench("--config", config);
  const open = (id, viewport = { width: 1366, height: 700 }) => workbench.open(id, { viewport });

  test("a translator that swaps text nodes freezes nothing, and is kept from code and boards", async () => {
    const page = await open("2");
    await page.evaluate(() => {
      const translate = () => {
        const texts = document.createTreeWalker(document.getElementById("page"), NodeFilter.SHOW_TEXT);
        const found = [];
        while (texts.nextNode()) found.push(texts.currentNode);
        for (const text of found.filter(({ parentElement: at }) => at.translate && !at.dataset.translated)) {
          const font = Object.assign(document.createElement("font"), { textContent: text.data });
          font.dataset.translated = "yes";
          text.replaceWith(font);
        }
      };
      translate();
      new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
    });
    expect(await grade(page, moveRight("for (const row of grid) row.reverse();"))).toMatch(/^✗ failing/);
    const isTranslated = await page
      .locator(".small-board, pre code, .cm-content")
      .evaluateAll((all) => all.map((each) => each.translate));
    expect(new Set(isTranslated)).toEqual(new Set([false]));
    expect(await page.locator("[data-translated]").count()).toBeGreaterThan(20);
    expect(await grade(page, baseOf("2"))).toMatch(/^✓ passing 10\/10/);
    expect(await page.locator("#page").innerText()).not.toContain("failing");
  });

  test("the lab's download gets the same marks from batch, and opens again", async () => {
    const page = await open("lab");
    const summary = await grade(page, sample("lab-steps/5a-nobounds.ts"));
    const statuses = await page
      .locator(".functions button")
      .evaluateAll((all) => all.map((each) => each.className));
    await press(page, "Notes");
    await page.getByRole("textbox", { name: "Notes" }).fill("Zoë found the bound.");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    const zip = join(tempFolder(), download.suggestedFilename());
    await download.saveAs(zip);

    const { stdout } = await run(["batch", join(zip, ".."), "--config", config, "--format", "json"]);
    const [result] = JSON.parse(stdout).groups;
    expect(result).toMatchObject({ id: "lab", maxScore: 130, notes: "Zoë found the bound." });
    expect(summary).toBe(`✗ failing ${result.score}/130`);
    expect(statuses).toEqual(result.functions.map(({ status }) => status));

    const other = await open("3");
    await other.locator("input[type=file]").setInputFiles(zip);
    await shows(other.getByRole("heading"), "Solo lab");
    expect(await verdict(other)).toBe(summary);
  });

  test("the lab's game runs on the lab's class, and says why when it cannot", async () => {
    const page = await open("lab");
    await press(page, "Play");
    await shows(page.locator(".play"), "The constructor is not written yet");
    expect(await grade(page, baseOf("lab"))).toBe("✓ passing 130/130");
    const total = async () =>
      (await page.locator(".play .face").allInnerTexts()).reduce((sum, text) => sum + Number(text), 0);
    await until("a new game", async () => (await total()) === 2);
    await press(page, "left");
    await page.keyboard.press("ArrowDown");
    await until("two more tiles", async () => (await total()) === 6);
  });

  test("the instructor's merge rule is in the task and in the verdict", async () => {
    const page = await open("4");
    await shows(page.getByRole("article"), "Leave the tiles in any cells");
    expect(await page.getByRole("article").innerText()).not.toContain("pnpm");
    expect(await grade(page, sample("attempts/wrong/combineRight-textbook-pairs.ts"))).toBe(
      "✓ passing 10/10",
    );
  });

  test.each([
    ["an endless loop", "while (true) {}", /never/],
    ["a memory hog", "const all = []; for (;;) all.push(new Array(1e5).fill(0));", /memory/],
    ["endless recursion", "moveRight(grid);", /itself/],
  ])("%s is named, and typing goes on meanwhile", async (_, body, words) => {
    const page = await open("2");
    await paste(page, moveRight(body));
    await page.locator("[data-state=grading], [data-state=graded]").waitFor();
    await page.keyboard.type("// still here");
    expect(await verdict(page)).toBe("✗ failing 0/10");
    await shows(page.locator(".lead"), words);
    expect(await editorText(page)).toBe(`${moveRight(body)}// still here`);
    expect(await grade(page, baseOf("2"))).toBe("✓ passing 10/10");
  });

  test("half-typed code leaves the last verdict up until typing has stopped for longer", async () => {
    const page = await open("2");
    await grade(page, baseOf("2"));
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.type("const half =");
    const state = async (name) => {
      await page.clock.runFor(20);
      return page.locator(`[data-state=${name}]`).count();
    };
    await until("the quiet notice", () => state("unfinished"));
    expect(await page.locator(".passed").count()).toBe(1);
    expect(await page.locator(".fault-line").count()).toBe(0);
    await page.clock.resume();
    expect(await verdict(page)).toBe("! error 0/10");
  });

  test("the editor indents, closes brackets, and completes names", async () => {
    const page = await open("2");
    await paste(page, "");
    await page.keyboard.type("function f(tileCount) {\nreturn tileC");
    await page.getByRole("option", { name: "tileCount" }).click();
    expect(await editorText(page)).toBe("function f(tileCount) {\n  return tileCount\n}");
    await paste(page, "let trueCount = 0;\n");
    await page.keyboard.type("let a = true");
    await page.getByRole("option", { name: "trueCount" }).waitFor();
    await page.keyboard.press("Enter");
    expect(await editorText(page)).toBe("let trueCount = 0;\nlet a = true\n");
    await paste(page, "class A { boardWidth = 4; f() { this.");
    await page.keyboard.type("bo");
    await page.getByRole("option", { name: "boardWidth" }).waitFor();
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    await shows(page.locator(":focus"), /^Tidy indents$/);
  });

  test("an index that leaves the grid is drawn outside it, and prints stay text", async () => {
    const page = await open("2");
    const markup = "<img src=x onerror=alert(1)>";
    await grade(
      page,
      moveRight(`console.log("${markup}");\nlet c = 4;\nconst name = "${markup}";\ngrid[0][0] = grid[0][c];`),
    );
    await shows(page.locator(".prints"), markup);
    await page.getByRole("slider").press("End");
    await shows(page.locator(".variables"), markup);
    const [outside, board] = await Promise.all(
      [".outside", ".ground"].map((part) => page.locator(`.step-board ${part}`).boundingBox()),
    );
    expect(outside.x).toBeGreaterThanOrEqual(board.x + board.width);
    expect(await page.locator("img").count()).toBe(0);
  });

  test("a tile written outside the grid stays in sight, and a step never takes the editor from someone typing", async () => {
    const page = await open("2");
    await grade(page, moveRight("grid[0][4] = 64;\nreturn;"));
    await page.getByRole("slider").press("End");
    await shows(page.locator(".grown"), "64");
    await press(page, "boards.yaml");
    await grade(page, "# one");
    await page.keyboard.type(" two");
    expect(await editorText(page)).toBe("# one two");
  });

  test("the game runs on this code, and offers the board that it got wrong", async () => {
    const page = await open("2");
    await grade(page, moveRight("grid[0][0] = 64;"));
    await press(page, "Play");
    await press(page, "right");
    await shows(page.locator(".play"), "Your moveRight gave a wrong answer");
    await press(page, "Try that board");
    await shows(page.locator(".lead"), "left the wrong board");
    await grade(page, baseOf("2"));
    await press(page, "Play");
    await shows(page.locator(".play"), "Make a move");
    await press(page, "left");
    await shows(page.locator(".play"), "Your code did its part");
  });

  test("it fits a tablet, and axe-core finds nothing serious in light or dark", async () => {
    const page = await open("6", { width: 768, height: 1024 });
    await grade(page, sample("attempts/wrong/flipHorizontally-swaps-twice.ts"));
    await page.getByRole("slider").press("End");
    for (const next of ["My boards", "Play", "History", "Close"]) {
      expect(await fitsTheScreen(page)).toBe(true);
      expect(await accessibilityFaults(page)).toEqual([]);
      await press(page, next);
    }
    await page.getByRole("link", { name: "all tasks" }).click();
    await shows(page.getByRole("link"), "You have a draft");
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});
