import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { baseOf, makeClass, pathOf, run, starterOf, tempFolder, writeFiles } from "@class2048/test-kit";
import { launchBrowser, skipsBrowser } from "@class2048/test-kit/browser";
import { accessibilityFaults, fitsTheScreen, openPage, pageErrors, shows } from "@class2048/test-kit/pages";
import { expect, onTestFinished, test } from "vitest";

const NOTES =
  "# Notes\n\n## Who we are\n\n<!-- Who? -->\n- Coder <b>A</b>\n- Note-taker B\n\n## Approaches we tried\n\nA private remark";

test.skipIf(skipsBrowser)("the take-home game plays the class's code offline, with credits", async () => {
  const from = makeClass({
    2: `${baseOf("2")}// </script><!-- <script>`,
    4: "export function combineRight() { while (true) {} }",
    5: starterOf("5"),
  });
  writeFiles(from, { [pathOf("2", "NOTES.md")]: NOTES });
  const path = join(tempFolder(), "our game.html");
  const { code, stdout, stderr } = await run(["take-home", path, "--from", from, "--names"]);
  expect(code).toBe(0);
  expect(stdout).toContain("Group 2: plays every step. Credit: Coder <b>A</b>, Note-taker B\n");
  expect(stdout).toContain("Group 4: a stand-in helps combineRight");
  expect(stderr).toContain("can read the class's answers");

  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await openPage(browser, pathToFileURL(path).href, {
    offline: true,
    viewport: { width: 1280, height: 720 },
  });
  await shows(page.locator(".credits .ran"), "Group 1");
  await page.keyboard.press("ArrowRight");
  await shows(page.locator(".credits .ran"), /Group 2.*Coder <b>A<\/b>, Note-taker B/);
  await shows(page.locator(".credits .stand-in"), "Group 4");
  expect(await page.content()).not.toContain("A private remark");
  expect(await fitsTheScreen(page)).toBe(true);
  expect(await accessibilityFaults(page)).toEqual([]);

  const board = () => page.getByRole("img").getAttribute("aria-label");
  const before = await board();
  await page.reload();
  expect(await board()).toBe(before);
  expect(pageErrors).toEqual([]);
});
