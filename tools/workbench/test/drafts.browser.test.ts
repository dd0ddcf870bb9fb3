// Nothing typed is lost.
import { baseOf, starterOf } from "@class2048/test-kit";
import { launchBrowser, skipsBrowser } from "@class2048/test-kit/browser";
import { openTab, pageErrors, shows } from "@class2048/test-kit/pages";
import { editorText, paste, press, writePage } from "@class2048/test-kit/workbench";
import type { Browser, BrowserContext } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";

const KEY = "class2048.workbench.draft.2";

describe.skipIf(skipsBrowser)("a draft", () => {
  let browser: Browser;
  let url: string;
  let context: BrowserContext;
  const open = (id = "2") => openTab(context, `${url}#${id}`);
  const holds = (page, text) => expect.poll(() => editorText(page), { timeout: 60_000 }).toBe(text);
  const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
  const beforeLoad = (script, value) => context.addInitScript(script, value);

  beforeAll(async () => {
    [browser, url] = await Promise.all([launchBrowser(), writePage("workbench")]);
  });
  beforeEach(async () => {
    context = await browser.newContext();
  });
  afterEach(async () => {
    await context.close();
    expect(pageErrors.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  test("outlasts a reload and a closed tab, apart from other tasks", async () => {
    const [page, other] = [await open(), await open("3")];
    await paste(page, "// one");
    await page.reload();
    await holds(page, "// one");
    await paste(page, "// two");
    await page.close();
    await holds(await open(), "// two");
    await holds(other, starterOf("3"));
  });

  test("is shared by two tabs, and one that missed a change keeps it in History", async () => {
    const [first, second] = [await open(), await open()];
    await paste(first, "// from the first");
    await holds(second, "// from the first");
    // A tab gets no event for a change that is made in it. The edit follows at once, before any redraw could see it.
    await second.locator(".cm-content").evaluate((editor, key) => {
      localStorage.setItem(key, localStorage.getItem(key).replace("from the first", "missed"));
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "!");
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, KEY);
    await press(second, "History");
    await shows(second.locator(".history li"), /from another tab.*\/\/ missed/s);
  });

  test("comes back after Start again, also after a reload, and after Open", async () => {
    const page = await open();
    await paste(page, "// mine");
    await press(page, "Start again");
    await holds(page, starterOf("2"));
    await page.reload();
    await press(page, "Undo start again");
    await holds(page, "// mine");

    const buffer = Buffer.from("\ufeffexport function moveRight() {} // é\r\n", "utf16le");
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "index.ts", mimeType: "video/mp2t", buffer });
    await holds(page, "export function moveRight() {} // é\n");
    await press(page, "History");
    await page.getByRole("button", { name: "Bring back the version before opening a file" }).click();
    await holds(page, "// mine");
  });

  test("that is typed over can be brought back, and the notes stay as they are", async () => {
    const page = await open();
    await paste(page, baseOf("2"));
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type("c");
    await page.reload();
    await press(page, "Notes");
    await page.getByRole("textbox", { name: "Notes" }).fill("Written later");
    await press(page, "History");
    await page.getByRole("button", { name: "Bring back" }).click();
    await holds(page, baseOf("2"));
    expect(await page.getByRole("textbox", { name: "Notes" }).inputValue()).toBe("Written later");
  });

  test("in format 1 opens whole", async () => {
    const files = {
      "src/index.ts": "// code",
      "src/more.ts": "// more",
      "boards.yaml": "# boards",
      "NOTES.md": "notes",
    };
    const earlier = [
      {
        files: { ...files, "src/index.ts": "// old" },
        when: "before starting again",
        keptAt: "2026-12-25T10:00:00.000Z",
      },
    ];
    await beforeLoad(
      ([key, text]) => localStorage.setItem(key, text),
      [KEY, JSON.stringify({ version: 1, files, earlier })],
    );
    const page = await open();
    for (const path of ["src/more.ts", "boards.yaml", "src/index.ts"]) {
      await press(page, path);
      await holds(page, files[path]);
    }
    await press(page, "Notes");
    expect(await page.getByRole("textbox", { name: "Notes" }).inputValue()).toBe("notes");
    await press(page, "History");
    await shows(page.locator(".history"), "// old");
  });

  test.each(['{"version":2,"files":{},"earlier":[]}', '{"version":1,"fi'])(
    "that cannot be read is never written over: %s",
    async (text) => {
      await beforeLoad(([key, value]) => localStorage.setItem(key, value), [KEY, text]);
      const page = await open();
      await shows(page.locator(".warning"), "cannot read");
      await paste(page, "// new");
      await holds(page, "// new");
      expect(await stored(page)).toBe(text);
    },
  );

  test("is held in the tab, with a warning at once, where storage is turned off", async () => {
    await beforeLoad(() =>
      Object.defineProperty(window, "localStorage", {
        get: () => {
          throw new DOMException("Denied", "SecurityError");
        },
      }),
    );
    const page = await open("");
    await shows(page.locator(".warning"), "not saving your work");
    await page.getByRole("link", { name: "Move right" }).click();
    await paste(page, "// only here");
    await page.getByRole("link", { name: "all tasks" }).click();
    await page.getByRole("link", { name: "Move right" }).click();
    await holds(page, "// only here");
    const [question] = await Promise.all([
      page.waitForEvent("dialog"),
      page.close({ runBeforeUnload: true }),
    ]);
    expect(question.type()).toBe("beforeunload");
    await question.accept();
  });

  test("stays in its tab, with a warning, when the browser's storage is emptied", async () => {
    const [page, other] = [await open(), await open("3")];
    await paste(page, "// mine");
    await expect.poll(() => stored(other), { timeout: 60_000 }).toContain("mine");
    await other.evaluate(() => localStorage.clear());
    await shows(page.locator(".warning"), "not saving your work");
    await page.keyboard.type("!");
    expect(await stored(page)).toContain("// mine!");
  });

  test("gets a warning as soon as the storage is full", async () => {
    const page = await open();
    await paste(page, "// fits");
    expect(await page.locator(".warning").count()).toBe(0);
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`filler ${size}`, "x".repeat(size));
        } catch {}
      }
    });
    await paste(page, `// does not fit${" at all".repeat(20)}`);
    await shows(page.locator(".warning"), "not saving your work");
    await page.getByRole("link", { name: "all tasks" }).click();
    await shows(page.locator(".chooser .warning"), "not saving your work");
  });

  test("is cleared from every tab by two presses, but not by a double click", async () => {
    const [page, other] = [await open(), await open()];
    await paste(page, "// private");
    await holds(other, "// private");
    await press(page, "History");
    await page.getByRole("button", { name: "Clear my work" }).dblclick();
    expect(await stored(page)).toContain("private");
    await press(page, "Press again to delete it all");
    for (const tab of [page, other]) {
      await tab.getByRole("link", { name: "Move right" }).click();
      await tab.locator(".cm-content").press("ControlOrMeta+z");
      await holds(tab, starterOf("2"));
    }
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  });
});
