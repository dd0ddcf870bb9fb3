import { expect, test } from "vitest";
import { nodeThread } from "../src/node-thread.ts";

const open = () =>
  nodeThread(new URL("./thread-entry.ts", import.meta.url), {
    setup: "settings",
    resourceLimits: { maxOldGenerationSizeMb: 32 },
  });

test.each([
  ["throw", /Thrown/],
  ["lack memory", /too little memory/],
  ["exit", /exited with code 0/],
  ["fill memory", /memory/],
])("a thread told to %s rejects that question, and a new one takes the next", async (question, message) => {
  const thread = open();
  const [before, failed, after, later] = await Promise.allSettled(
    ["id", question, "id", "id"].map((job) => thread.ask(job)),
  );
  expect(failed.reason.message).toMatch(message);
  expect(after.value).toBeGreaterThan(before.value);
  expect(later.value).toBe(after.value);
  await thread.stop();
});

test("a user's error leaves the thread running, and a stopped thread starts again", async () => {
  const thread = open();
  const id = await thread.ask("id");
  await expect(thread.ask("refuse")).rejects.toMatchObject({ name: "UserError", message: "Refused." });
  expect(await thread.ask("id")).toBe(id);
  await thread.stop();
  expect(await thread.ask("id")).toBeGreaterThan(id);
});

test("a silent thread is ended", async () => {
  const thread = nodeThread(new URL("./thread-entry.ts", import.meta.url), { silenceMs: 200 });
  await expect(thread.ask("hang")).rejects.toThrow("no answer in 0.2 seconds");
});

test("a job that is no longer wanted rejects, and its thread goes on", async () => {
  const thread = open();
  const id = await thread.ask("id");
  await expect(thread.ask("run until stopped", undefined, AbortSignal.timeout(20))).rejects.toThrow("abort");
  expect([await thread.ask("id"), await thread.ask("setup")]).toEqual([id, "settings"]);
  await thread.stop();
});
