// What comes next, the editor's keys, and phones.
import { baseOf, makeClass, starterOf, until } from "@class2048/test-kit";
import { skipsBrowser } from "@class2048/test-kit/browser";
import { accessibilityFaults, openPage, shows } from "@class2048/test-kit/pages";
import {
  editorText,
  grade,
  PHONE,
  paste,
  press,
  setUpWorkbench,
  writePage,
} from "@class2048/test-kit/workbench";
import { describe, expect, test } from "vitest";

const LONG_LINE = `if (${"row + col >= 0 && ".repeat(12)}grid[row][col] !== 0) grid[row][col + 1] = grid[row][col];`;
const WRONG_MOVE = `export function moveRight(grid: number[][]): void {
  for (let row = 0; row < 4; row++) {${"\n".repeat(40)}
    for (let col = 0; col < 3; col++) {
      ${LONG_LINE}
    }
  }
}`;

/** Whether all of it is on the screen, with nothing drawn over its top or its bottom. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const isOnTop = (y) => {
      const found = document.elementFromPoint((left + right) / 2, y);
      return found !== null && (element.contains(found) || found.contains(element));
    };
    return left >= 0 && right <= innerWidth && isOnTop(top + 2) && isOnTop(bottom - 2);
  });

describe.skipIf(skipsBrowser)("a beginner in the workbench", () => {
  const { open, browser } = setUpWorkbench();

  test("is led from function to function, and then to Download", async () => {
    const page = await open("7");
    const [next, sent] = [page.locator(".next-words"), page.locator(".sent")];
    await shows(next, "Next: write isFull.");
    await press(page, "Go there");
    await shows(page.locator(".visited-line"), "todo");
    await press(page, "isFull: to do");
    await grade(
      page,
      "export const isFull = (grid) => !grid.flat().includes(0);\nexport const isOver = () => true;",
    );
    await shows(next, "1 done. Next: mend isOver.");
    await press(page, "Play");
    await press(page, "Go there");
    await shows(page.locator(".lead h2"), "isOver");

    await grade(page, baseOf("7"));
    expect(await sent.innerText()).toBe("Not downloaded yet");
    await Promise.all([page.waitForEvent("download"), press(page, "Download it")]);
    await shows(next, "upload the zip");
    await page.keyboard.press("Tab");
    await page.locator(".cm-content").press("Space");
    await shows(sent, "Changed since you downloaded");
    await press(page, "Undo");
    await shows(sent, "✓ Downloaded");
    await page.reload();
    await shows(sent, "✓ Downloaded");
    await press(page, "Start again");
    await page.reload();
    await shows(sent, "Changed since you downloaded");
  });

  test("indents with Tab, leaves with Escape and Tab, tidies, and is told what starts again", async () => {
    const page = await open("2");
    await paste(page, "a();");
    await page.keyboard.press("Tab");
    expect(await editorText(page)).toBe("  a();");
    await page.keyboard.press("Shift+Tab");
    expect(await editorText(page)).toBe("a();");
    await shows(page.locator(".editor footer"), "Esc, then Tab");
    for (const key of ["ControlOrMeta+a", "Escape", "Tab"]) await page.keyboard.press(key);
    await shows(page.locator(":focus"), /^Tidy indents$/);

    const untidy = 'if (a) {\nb(`x\n y`, "x\\\n y");\n      if (c)\nd();\n   }';
    await paste(page, untidy);
    await press(page, "Tidy indents");
    expect(await editorText(page)).toBe('if (a) {\n  b(`x\n y`, "x\\\n y");\n  if (c)\n    d();\n}');
    await press(page, "Undo");
    expect(await editorText(page)).toBe(untidy);

    const file = (name) => ({ name, mimeType: "text/plain", buffer: Buffer.from(`${baseOf("2")}`) });
    await page
      .locator("input[type=file]")
      .setInputFiles([
        file("index.ts"),
        { ...file("helpers.ts"), buffer: Buffer.from("export const a = 1;") },
      ]);
    await page.getByRole("button", { name: "src/helpers.ts" }).waitFor();
    await press(page, "Start again");
    await shows(
      page.locator(".notice"),
      "resets src/index.ts and removes src/helpers.ts. Your boards and notes",
    );
    expect(await editorText(page)).toBe(starterOf("2"));
  });

  test.each([
    ["long lines", "2", WRONG_MOVE, 16],
    [
      "a lab board of 8×8",
      "lab",
      baseOf("lab").replace(
        /(\n\s*(?:public )?moveTo\([^{]*\{)/,
        "$1\nif (this.boardWidth === 8) { for (let i = 0; i < 9; i++) i + 1; return false; }",
      ),
      64,
    ],
  ])("on a phone, steps through %s with nothing moving", async (_, id, code, cells) => {
    const page = await open(id, PHONE);
    await grade(page, code);
    await page.locator(".run[aria-busy=false]").waitFor();
    expect(await page.locator(".step-board .face:not(.grown)").count()).toBe(cells);
    const forward = page.getByRole("button", { name: "Step forward" });
    const controls = page.locator(".step-controls");
    await forward.focus();
    await controls.evaluate((element) => element.scrollIntoView({ block: "end" }));
    const first = await forward.boundingBox();
    for (let step = 1; step <= 8; step++) {
      await page.touchscreen.tap(first.x + first.width / 2, first.y + first.height / 2);
      await shows(page.locator(".step-facts"), `Step ${step} of`);
      expect(await forward.boundingBox()).toEqual(first);
      for (const part of [".step-code", ".step-board", ".step-controls"])
        expect(await isInSight(page.locator(part)), part).toBe(true);
      const [mark, frame] = await Promise.all(
        [".step-code mark", ".step-code"].map((part) => page.locator(part).boundingBox()),
      );
      expect(mark.y).toBeGreaterThanOrEqual(frame.y - 1);
      expect(mark.y + Math.min(mark.height, frame.height)).toBeLessThanOrEqual(frame.y + frame.height + 1);
    }
    expect((await page.getByRole("slider").boundingBox()).width).toBeGreaterThan(300);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test.each([844, 480])("on a phone %i high, sees the verdict while typing", async (height) => {
    const page = await open("2", { ...PHONE, viewport: { width: 390, height } });
    // It crashes, so the verdict has a line to go to.
    await paste(page, WRONG_MOVE.replace("row < 4", "row <= 4"));
    await page.keyboard.type(" // end");
    await shows(page.locator(".next-step"), /Next: mend moveRight.*✗ failing/);
    expect(await isInSight(page.locator(".next-step"))).toBe(true);
    expect(await isInSight(page.locator(".cm-line", { hasText: "// end" }))).toBe(true);
    await press(page, "Go there");
    expect(await isInSight(page.locator(".lead h2"))).toBe(true);
    await page.locator(".cm-scroller").evaluate((element) => element.scrollTo(0, 0));
    await page.locator(".lead .line").tap();
    await until("the line at fault", () => isInSight(page.locator(".visited-line")));
    expect(await isInSight(page.locator(".next-step"))).toBe(true);
  });

  test("plays the take-home game on a phone on its side", async () => {
    const page = await openPage(browser(), await writePage("take-home", "--from", makeClass({})), PHONE);
    for (const [width, height] of [
      [844, 390],
      [667, 375],
    ]) {
      await page.setViewportSize({ width, height });
      for (const part of [".board", ".gamepad", ".own-scores"])
        expect(await isInSight(page.locator(part)), part).toBe(true);
      expect((await page.locator(".board").boundingBox()).height).toBeGreaterThan(300);
    }
  });
});
