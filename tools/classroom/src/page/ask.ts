import { inOrder } from "@class2048/page-kit";

/** Long enough for a dropped file to be graded. */
const USUAL_LIMIT_MS = 180_000;

const unanswered = new Set<AbortController>();
let isConnected = true;

/** With no connection, requests fail at once, so that old presses are not played when it comes back. */
export function setConnected(connected: boolean): void {
  isConnected = connected;
  if (!connected) for (const request of unanswered) request.abort();
}

/** Calls the server: a GET with no body, and otherwise a POST. A refusal becomes an Error with its sentence. */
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
  const { ok, answer } = await fetch(`/api/${path}`, { ...request, signal: controller.signal })
    .then(async (response) => ({ ok: response.ok, answer: await response.json() }))
    .catch(() => ({
      ok: false,
      answer: { refusal: "There is no answer from the classroom. Try again in a moment." },
    }));
  clearTimeout(timer);
  unanswered.delete(controller);
  if (!ok) throw new Error(answer.refusal);
  return answer;
}

/** Sends one of the instructor's commands. What comes of it arrives with the view. */
export function command(name: string, body: object = {}): void {
  inOrder(() => ask(`instructor/${name}`, body));
}
