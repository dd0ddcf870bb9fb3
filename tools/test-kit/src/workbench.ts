// Using the workbench as a student does.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { beforeAll } from "vitest";
import { setUpBrowser } from "./browser.ts";
import { openPage } from "./pages.ts";
import { run } from "./run.ts";
import { tempFolder } from "./workspaces.ts";

export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  isMobile: true,
  hasTouch: true,
};

/** Runs `workbench` or `take-home`, and gives the file's URL. */
export async function writePage(command: string, ...args: string[]): Promise<string> {
  const path = join(tempFolder(), "our page.html");
  const { code, stderr } = await run([command, path, ...args]);
  if (code !== 0) throw new Error(stderr);
  return pathToFileURL(path).href;
}

interface Workbench {
  /** Opens a task with no network, and waits for its first verdict. */
  open: (id: string, options?: BrowserContextOptions) => Promise<Page>;
  browser: () => Browser;
}

/** Gives a suite one browser and one workbench file. A test fails if a page's script throws. */
export function setUpWorkbench(...args: string[]): Workbench {
  const browser = setUpBrowser();
  let url: string;
  beforeAll(async () => {
    url = await writePage("workbench", ...args);
  });
  const open: Workbench["open"] = async (id, options) => {
    const viewport = { width: 1280, height: 720 };
    const page = await openPage(browser(), `${url}#${id}`, { viewport, offline: true, ...options });
    await verdict(page);
    return page;
  };
  return { open, browser };
}

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).press("Enter");
}

/** Waits for the verdict on the code as it stands, and gives its summary. */
export function verdict(page: Page): Promise<string> {
  return page.locator("[data-state=graded]").innerText();
}

/** Pastes over all that is in the editor. */
export async function paste(page: Page, text: string): Promise<void> {
  const editor = page.locator(".cm-content");
  await editor.press("ControlOrMeta+a");
  await editor.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);
}

export async function grade(page: Page, text: string): Promise<string> {
  await paste(page, text);
  return verdict(page);
}

/** Of a file that is short enough for the editor to draw all of it. */
export async function editorText(page: Page): Promise<string> {
  await page.locator(".cm-line").first().waitFor();
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}
