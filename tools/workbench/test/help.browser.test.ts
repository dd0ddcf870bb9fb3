import { starterOf } from "@class2048/test-kit";
import { launchBrowser, skipsBrowser } from "@class2048/test-kit/browser";
import { accessibilityFaults, openPage, pageErrors, shows } from "@class2048/test-kit/pages";
import { editorText, grade, press, verdict, writePage } from "@class2048/test-kit/workbench";
import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";

const KEY = "class2048.workbench.draft.";
const stored = (page, id) => page.evaluate((key) => JSON.parse(localStorage[key]), KEY + id);
const stepButton = (page, step) => page.getByRole("button", { name: `Step ${step}:` });
const offer = (page) => page.getByRole("button", { name: "Get help" });

describe.skipIf(skipsBrowser)("help in the workbench", () => {
  let browser: Browser;
  let url: string;
  const open = async (id, viewport = { width: 1280, height: 720 }) => {
    const page = await openPage(browser, `${url}#${id}`, { viewport, offline: true });
    await verdict(page);
    return page;
  };

  beforeAll(async () => {
    [browser, url] = await Promise.all([launchBrowser(), writePage("workbench")]);
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(pageErrors.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  test("a starter offers it, the example runs, and the steps open one at a time", async () => {
    const page = await open("7");
    expect(await page.locator(".task").textContent()).not.toMatch(/hasWon|todo\(|pnpm hint/);
    await offer(page).click();
    expect(await stepButton(page, 3).isDisabled()).toBe(true);
    await page.getByRole("slider").press("End");
    await shows(page.locator(".help"), "hasWon returned true.");
    await shows(page.locator(".listing [aria-current=true]"), "return true;");
    expect(await accessibilityFaults(page)).toEqual([]);

    await stepButton(page, 2).click();
    expect((await stored(page, "7")).help).toEqual({ isFull: 2 });
    await page.reload();
    await verdict(page);
    await press(page, "Help");
    await shows(page.locator(".help"), "Walk every cell.");
  });

  test("an outline replaces one function of an older draft, and can be undone", async () => {
    const page = await open("7");
    const mine = starterOf("7")
      .replace("return todo();", "return true; // ours")
      .replace("return todo();", "return isFull(grid);");
    const files = { "src/index.ts": mine, "src/helper.ts": "export const a = 1;" };
    await page.evaluate(
      ([key, text]) => localStorage.setItem(key, text),
      [`${KEY}7`, JSON.stringify({ version: 1, files, earlier: [] })],
    );
    await page.reload();
    await verdict(page);
    await press(page, "Help");
    for (const step of [1, 2, 3]) await stepButton(page, step).click();
    await press(page, "Put it in the editor");
    expect(await editorText(page)).toMatch(/settles the question.*return isFull\(grid\);/s);
    await verdict(page);
    const draft = await stored(page, "7");
    expect([draft.help, draft.files["src/helper.ts"], draft.earlier[0].files]).toEqual([
      { isFull: 3 },
      files["src/helper.ts"],
      files,
    ]);
    await press(page, "Undo the outline");
    expect(await editorText(page)).toBe(mine);
  });

  test("it is offered again once a failure has stood for three tries", async () => {
    const page = await open("2");
    const offers = [];
    for (const tried of [1, 2, 3]) {
      await grade(page, `export function moveRight(grid) { const tried = ${tried}; }`);
      offers.push(await offer(page).count());
    }
    expect(offers).toEqual([0, 0, 1]);
  });

  test("on a phone, the lab's example keeps its line, board and controls in view", async () => {
    const page = await open("lab", { width: 390, height: 844 });
    await offer(page).click();
    for (let step = 0; step < 12; step++) await press(page, "Step forward");
    for (const part of [".step-code", ".step-board", ".step-controls"]) {
      const { y, height, x, width } = await page.locator(part).boundingBox();
      expect([y >= 0, y + height <= 844, x + width <= 390], part).toEqual([true, true, true]);
    }
  });
});
