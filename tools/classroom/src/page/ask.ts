// The page's requests to the server.

import { inOrder } from "@class2048/page-kit";
import { useEffect, useRef, useState } from "preact/hooks";
import { LESSON_HEADER } from "../view.ts";

/** Long enough for a dropped file to be graded. */
const USUAL_LIMIT_MS = 180_000;
/** The lesson that served this page. Any other refuses its requests. */
export const LESSON: string =
  document.querySelector<HTMLMetaElement>(`meta[name="${LESSON_HEADER}"]`)?.content ?? "";

/** `status` is 0 when no answer came. */
export type Refusal = Error & { status: number };

const unanswered = new Set<AbortController>();
let isConnected = true;

/** With no connection, requests fail at once, so that old presses are not played when it comes back. */
export function setConnected(connected: boolean): void {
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
    headers: { [LESSON_HEADER]: LESSON },
    signal: controller.signal,
  })
    .then(async (response) => ({ status: response.status, answer: await response.json() }))
    .catch(() => ({
      status: 0,
      answer: { refusal: "There is no answer from the classroom. Try again in a moment." },
    }));
  clearTimeout(timer);
  unanswered.delete(controller);
  if (status !== 200) throw Object.assign(new Error(answer.refusal), { status }) satisfies Refusal;
  return answer;
}

/** The answer to a GET, or else why there is none. It is asked for again whenever `state` changes. */
export function useAnswer<Answer>(path: string, state?: unknown): { answer?: Answer; refusal?: string } {
  const [last, setLast] = useState<{ path?: string; number: number; answer?: Answer; refusal?: string }>({
    number: 0,
  });
  const asked = useRef(0);
  useEffect(() => {
    const number = ++asked.current;
    // Answers can come out of order, and an older one must not replace a newer one.
    const take = (next: { answer: Answer } | { refusal: string }): void =>
      setLast((kept) =>
        kept.number > number
          ? kept
          : { path, number, answer: kept.path === path ? kept.answer : undefined, ...next },
      );
    ask<Answer>(path).then(
      (answer) => take({ answer }),
      ({ message }) => take({ refusal: message }),
    );
  }, [path, state]);
  return last.path === path ? last : {};
}

/** Sends one of the instructor's commands. What comes of it arrives with the view. */
export function command(name: string, body: object = {}): void {
  inOrder(() => ask(`instructor/${name}`, body));
}
