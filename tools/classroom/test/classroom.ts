// A real `class2048 class` on a free port. The benchmark uses this too.
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { start, tempFolder, until } from "@class2048/test-kit";
import type { View } from "../src/view.ts";
import { type Client, client, listenTo, type Reply, signIn } from "./clients.ts";

export interface Classroom {
  url: string;
  port: string;
  data: string;
  keyFile: string;
  child: ChildProcess;
  output: () => string;
  instructor: Client;
  codes: Record<string, string>;
  /** Kept up to date by the server's events. */
  view: View;
  handIn: (groupId: string, source: string, more?: object) => Promise<Reply>;
  kill: () => Promise<void>;
}

const running = new Set<Classroom["kill"]>();

export async function killAll(): Promise<void> {
  await Promise.all([...running].map((kill) => kill()));
}

export function secretIn(keyFile: string): string {
  return readFileSync(keyFile, "utf8").match(/name="secret" value="(\w+)"/)?.[1] ?? "";
}

export async function openClassroom(
  args: string[] = [],
  data: string = tempFolder(),
  keep: string[] = ["--keep", join(data, "kept")],
): Promise<Classroom> {
  const child = start(["class", "--port", "0", "--data", data, ...keep, ...args]);
  const ended = once(child, "close");
  const kill = async (): Promise<void> => {
    running.delete(kill);
    child.kill("SIGKILL");
    await ended;
  };
  running.add(kill);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  const [, url, port] = await until("the server", () => {
    if (child.exitCode !== null) throw new Error(output);
    return output.match(/Projector +(http:\/\/127\.0\.0\.1:(\d+))/);
  });

  const keyFile = join(data, "instructor.html");
  const instructor = await signIn(url, secretIn(keyFile));
  const codes = (await instructor("instructor/codes")).body;
  const view = {} as View;
  listenTo(url, instructor, (parts) => Object.assign(view, parts));
  await until("the first view", () => view.cards);

  const handIn: Classroom["handIn"] = (groupId, source, more) =>
    client(url)("hand-in", { version: 1, code: codes[groupId], files: { "src/index.ts": source }, ...more });
  return { url, port, data, keyFile, child, output: () => output, instructor, codes, view, handIn, kill };
}
