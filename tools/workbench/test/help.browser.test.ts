import { starterOf } from "@class2048/test-kit";
import { skipsBrowser } from "@class2048/test-kit/browser";
import { accessibilityFaults, shows } from "@class2048/test-kit/pages";
import { editorText, grade, PHONE, press, setUpWorkbench, verdict } from "@class2048/test-kit/workbench";
import { describe, expect, test } from "vitest";

const KEY = "class2048.workbench.draft.";
const stored = (page, id) => page.evaluate((key) => JSON.parse(localStorage[key]), KEY + id);
const stepButton = (page, step) => page.getByRole("button", { name: `Step ${step}`, exact: true });
const offer = (page) => page.getByRole("button", { name: "Get help" });

describe.skipIf(skipsBrowser)("help in the workbench", () => {
  const { open } = setUpWorkbench();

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
    await shows(page.locator(".visited-line"), "settles the question");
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
    const page = await open("lab", PHONE);
    await offer(page).click();
    const second = await stepButton(page, 2).boundingBox();
    await page.getByRole("slider").waitFor();
    expect(await stepButton(page, 2).boundingBox()).toEqual(second);
    await stepButton(page, 2).tap();
    expect(await stepButton(page, 2).boundingBox()).toEqual(second);
    const plan = await page.locator(".help-text").boundingBox();
    expect(plan.y + plan.height).toBeLessThan(844);
    await stepButton(page, 1).tap();
    for (let step = 0; step < 12; step++) await press(page, "Step forward");
    for (const part of [".step-code", ".step-board", ".step-controls"]) {
      const { y, height, x, width } = await page.locator(part).boundingBox();
      expect([y >= 0, y + height <= 844, x + width <= 390], part).toEqual([true, true, true]);
    }
  });
});
