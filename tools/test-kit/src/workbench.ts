// Using the workbench as a student does.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { run } from "./run.ts";
import { tempFolder } from "./workspaces.ts";

/** Runs `workbench` or `take-home`, and gives the file's URL. */
export async function writePage(command: string, ...args: string[]): Promise<string> {
  const path = join(tempFolder(), "our page.html");
  const { code, stderr } = await run([command, path, ...args]);
  if (code !== 0) throw new Error(stderr);
  return pathToFileURL(path).href;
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
