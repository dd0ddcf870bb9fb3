// The page's link to the server: its requests, and the stream of changes to the view.

import { inOrder } from "@class2048/page-kit";
import { useEffect, useState } from "preact/hooks";
import { HEARTBEAT_MS, LESSON_HEADER, LESSON_OVER, type View } from "../view.ts";

/** Long enough for a dropped file to be graded. */
const USUAL_LIMIT_MS = 180_000;
/** The lesson that served this page. Any other refuses its requests. */
const HEADERS = {
  [LESSON_HEADER]: document.querySelector<HTMLMetaElement>(`meta[name="${LESSON_HEADER}"]`)?.content ?? "",
};

/** `status` is 0 when no answer came. */
export type Refusal = Error & { status: number };

const unanswered = new Set<AbortController>();
let isConnected = true;
/** The server's refusal, once it runs another lesson. */
let whyOver: string | undefined;

/** With no connection, requests fail at once, so that old presses are not played when it comes back. */
function setConnected(connected: boolean): void {
  isConnected = connected;
  if (!connected) for (const request of unanswered) request.abort();
}

/** Calls the server: a GET with no body, and otherwise a POST. It throws a `Refusal` with the server's sentence. */
export async function ask<Answer>(
  path: string,
  body?: object,
  limitMs: number = USUAL_LIMIT_MS,
): Promise<Answer> {
  const request = body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), limitMs);
  if (!isConnected && path !== "join") controller.abort();
  unanswered.add(controller);
  const { status, answer } = await fetch(`/api/${path}`, {
    ...request,
    headers: HEADERS,
    signal: controller.signal,
  })
    .then(async (response) => ({ status: response.status, answer: await response.json() }))
    .catch(() => ({
      status: 0,
      answer: { refusal: "There is no answer from the classroom. Try again in a moment." },
    }));
  clearTimeout(timer);
  unanswered.delete(controller);
  if (status === LESSON_OVER) whyOver = answer.refusal;
  if (status !== 200) throw Object.assign(new Error(answer.refusal), { status }) satisfies Refusal;
  return answer;
}

/** The answer to a GET, or else why there is none. It is asked for again whenever `state` changes. */
export function useAnswer<Answer>(path: string, state?: unknown): { answer?: Answer; refusal?: string } {
  const [last, setLast] = useState<{ answer?: Answer; refusal?: string }>({});
  useEffect(() => {
    ask<Answer>(path).then(
      (answer) => setLast({ answer }),
      ({ message }) => setLast((kept) => ({ ...kept, refusal: message })),
    );
  }, [path, state]);
  return last;
}

/** Sends one of the instructor's commands. What comes of it arrives with the view. */
export function command(name: string, body: object = {}): void {
  inOrder(() => ask(`instructor/${name}`, body));
}

const RETRY_MS = 1000;
const JOIN_LIMIT_MS = 2500;
const SILENCE_MS = 2.5 * HEARTBEAT_MS;
/** How many connections a browser keeps open to one server. */
const BROWSER_CONNECTIONS = 6;

export interface Connection {
  view?: View;
  isInstructor: boolean;
  problem?: string;
}

/** Resolves when the stream breaks or falls silent, as it does when a phone changes network. */
function listen(onParts: (parts: Partial<View>) => void): Promise<void> {
  return new Promise((resolve) => {
    const events = new EventSource("/api/events");
    const end = (): void => {
      clearTimeout(watchdog);
      events.close();
      resolve();
    };
    let watchdog = setTimeout(end, SILENCE_MS);
    events.onerror = end;
    events.onmessage = ({ data }) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(end, SILENCE_MS);
      onParts(JSON.parse(data));
    };
  });
}

/** After a break, any connection that the browser has kept may be dead. A request on each of them at once finds and closes the dead ones. */
function join(isAfterBreak: boolean): Promise<{ isInstructor: boolean } | undefined> {
  const attempts = Array.from({ length: isAfterBreak ? BROWSER_CONNECTIONS : 1 }, () =>
    ask<{ isInstructor: boolean }>("join", {}, JOIN_LIMIT_MS),
  );
  return Promise.any(attempts).catch(() => undefined);
}

/** EventSource gives up for good after one refusal, so this function reconnects. */
async function stayConnected(update: (change: (last: Connection) => Connection) => void): Promise<void> {
  let wasConnected = false;
  while (true) {
    const joined = await join(wasConnected);
    if (whyOver) return update(() => ({ isInstructor: false, problem: whyOver }));
    wasConnected &&= !joined;
    if (joined) {
      await listen((parts) => {
        wasConnected = true;
        setConnected(true);
        update(({ view }) => ({ ...joined, view: { ...view, ...parts } as View }));
      });
    }
    setConnected(false);
    const advice = "Trying again… Check that cookies are allowed, and that the room is not full.";
    update((last) => ({ ...last, problem: last.view ? "Reconnecting…" : `Cannot join. ${advice}` }));
    // A random delay, so that the pages do not all reconnect at once.
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS * (0.5 + Math.random() / 2)));
  }
}

export function useConnection(): Connection {
  const [connection, update] = useState<Connection>({ isInstructor: false });
  useEffect(() => void stayConnected(update), []);
  return connection;
}
