// A real `class2048 class` on a free port, and clients for it. The benchmark uses this too.
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { start, tempFolder, until } from "@class2048/test-kit";
import type { View } from "../src/view.ts";

export interface Reply {
  status: number;
  // biome-ignore lint/suspicious/noExplicitAny: each test knows what it asked for
  body: any;
}

export type Client = ((path: string, body?: object) => Promise<Reply>) & { cookie: string };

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

export function client(url: string, cookie: string = ""): Client {
  const call = async (path: string, body?: object): Promise<Reply> => {
    const sent = body instanceof Uint8Array ? new Uint8Array(body) : JSON.stringify(body);
    const response = await fetch(`${url}/api/${path}`, {
      method: body ? "POST" : "GET",
      headers: { cookie },
      body: sent,
    });
    return { status: response.status, body: await response.json() };
  };
  return Object.assign(call, { cookie });
}

function cookieOf(response: Response): string {
  return response.headers.getSetCookie()[0].split(";")[0];
}

export async function joinAsStudent(url: string): Promise<Client> {
  return client(url, cookieOf(await fetch(`${url}/api/join`, { method: "POST" })));
}

export function listenTo(url: string, { cookie }: Client, onParts: (parts: Partial<View>) => void): void {
  const ignoreHangUp = (): void => {};
  get(`${url}/api/events`, { headers: { cookie }, agent: false }, (input) => {
    createInterface({ input })
      .on("line", (line) => line.startsWith("data: ") && onParts(JSON.parse(line.slice("data: ".length))))
      .on("error", ignoreHangUp);
  }).on("error", ignoreHangUp);
}

export function secretIn(keyFile: string): string {
  return readFileSync(keyFile, "utf8").match(/name="secret" value="(\w+)"/)?.[1] ?? "";
}

export async function openClassroom(args: string[] = [], data: string = tempFolder()): Promise<Classroom> {
  const child = start(["class", "--port", "0", "--data", data, "--keep", join(data, "kept"), ...args]);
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
  const body = new URLSearchParams({ secret: secretIn(keyFile) });
  const instructor = client(
    url,
    cookieOf(await fetch(`${url}/sign-in`, { method: "POST", body, redirect: "manual" })),
  );
  const codes = (await instructor("instructor/codes")).body;
  const view = {} as View;
  listenTo(url, instructor, (parts) => Object.assign(view, parts));
  await until("the first view", () => view.cards);

  const handIn: Classroom["handIn"] = (groupId, source, more) =>
    client(url)("hand-in", { version: 1, code: codes[groupId], files: { "src/index.ts": source }, ...more });
  return { url, port, data, keyFile, child, output: () => output, instructor, codes, view, handIn, kill };
}
