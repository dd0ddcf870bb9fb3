import { baseOf, makeClass, pathOf, run, writeFiles } from "@class2048/test-kit";
import { skipsBrowser } from "@class2048/test-kit/browser";
import { accessibilityFaults, shows } from "@class2048/test-kit/pages";
import { editorText, grade, PHONE, press, setUpWorkbench, verdict } from "@class2048/test-kit/workbench";
import { describe, expect, test } from "vitest";

/** Types a board, as one digit for each cell, on one that is empty. */
async function fill(page, label, rows) {
  await page.getByRole("group", { name: label }).getByRole("button").first().focus();
  for (const tile of rows.replaceAll(" ", "")) {
    for (let value = 1; value < Number(tile); value *= 2) await page.keyboard.press("Space");
    await page.keyboard.press("ArrowRight");
  }
}

async function check(page, reply) {
  await press(page, "Check and keep");
  await shows(page.locator(".reply"), reply);
}

describe.skipIf(skipsBrowser)("the bug hunt", () => {
  const workbench = setUpWorkbench();
  const open = async (id, options?) => {
    const page = await workbench.open(id, options);
    await press(page, "My boards");
    return page;
  };

  test("with no code, a wrong prediction is refused, and right ones earn the badge, as grade agrees", async () => {
    const page = await open("2");
    await shows(page.locator(".bug-list"), "2 of 8 caught");
    await check(page, "Your prediction is wrong");
    await press(page, "Empty");
    await fill(page, "Your board", "22.. .... 2482 24.8");
    await fill(page, "Your prediction", "...4 .... 2482 .248");
    await check(page, "Your prediction is wrong");
    await shows(page.locator(".bug-list"), "2 of 8 caught");
    expect(await page.locator(".run, .lead").count()).toBe(0);
    await press(page, "Empty");
    await fill(page, "Your board", "22.. .... 2482 24.8");
    await fill(page, "Your prediction", "..22 .... 2482 .248");
    await check(page, "caught 6 more bugs");
    await shows(page.locator(".bug-list"), "★ well tested");
    expect(await accessibilityFaults(page)).toEqual([]);

    await grade(page, baseOf("2"));
    await page.getByLabel("Run my code").check();
    await shows(page.locator(".lead"), "Right on this board");
    const boards = await page.evaluate(
      () => JSON.parse(localStorage["class2048.workbench.draft.2"]).files["boards.yaml"],
    );
    const folder = writeFiles(makeClass(), { [pathOf("2", "boards.yaml")]: boards });
    const { stdout } = await run(["grade", "2", "--from", folder]);
    expect(stdout).toMatch(/well tested[\s\S]*catches 8 of 8/);
  });

  test("a pass leads to the hunt, and even the lab's constructor can earn the badge", async () => {
    const page = await workbench.open("lab");
    await grade(page, baseOf("lab"));
    await shows(page.locator(".offer"), "0 of 4 planted bugs");
    await press(page, "Hunt bugs");
    await page.getByLabel("Tiles on the board afterwards").fill("1");
    for (const width of ["2", "3", "8"]) {
      await page.getByLabel("width").selectOption(width);
      await check(page, /caught \d more/);
    }
    await press(page, "Verdict");
    await shows(page.locator(".badges"), "well tested");
    expect(await page.locator(".offer").count()).toBe(0);
  });

  test("a hand-written board gets a prediction and a name, and another is removed, and the comments stay", async () => {
    const page = await open("7");
    await press(page, "boards.yaml");
    await grade(
      page,
      "# ours\nisFull:\n- board: 2 . / 2 2 # why\n# wrong\n- name: b\n  board: 2 2 / 2 2\n  expected: no",
    );
    await shows(page.locator(".kept-boards"), /no prediction yet.*wrong prediction/);
    await press(page, "line 3");
    await check(page, "Choose true or false");
    await page.getByLabel("false").check();
    await check(page, "never looks at the first row");
    await press(page, "Rename line 3");
    await page.keyboard.type("a: corner\n");
    await press(page, "Remove b");
    await page.locator(".kept-boards").getByRole("button", { name: "Undo" }).click();
    await press(page, "Remove b");
    await verdict(page);
    expect(await editorText(page)).toBe(
      '# ours\nisFull:\n- name: "a: corner"\n  board: 2 . / 2 2 # why\n  expected: false\n# wrong',
    );
  });

  test("on a phone, the lab keeps only a call that the rules allow, in a file that can be read", async () => {
    const page = await open("lab", PHONE);
    await press(page, "placeRandom: to do");
    await page.getByLabel("Tiles on the board afterwards").fill("6");
    await check(page, "adds a tile too many");
    await press(page, "moveTo: to do");
    await page.getByLabel("toRow").fill("1.5");
    await check(page, "Cannot keep that");
    await page.getByLabel("toRow").fill("-1");
    await page.getByRole("button", { name: "Copy board" }).tap();
    await page.getByLabel("false").tap();
    await check(page, "lets a tile off the top");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await press(page, "boards.yaml");
    await grade(page, "lab.moveTo: [");
    await shows(page.locator(".remark"), "not valid YAML");
    await press(page, "Check and keep");
    await shows(page.locator(".notice"), "Mend boards.yaml");
    expect(await editorText(page)).toBe("lab.moveTo: [");
  });
});
