// A phone, as the server sees it. A thousand of them share one thread, so events come on plain sockets.

import { once } from "node:events";
import { Agent, request } from "node:http";
import { connect } from "node:net";
import { json } from "node:stream/consumers";
import { DIRECTIONS } from "@class2048/rules";
import type { PollView } from "../../classroom/src/view.ts";
import { joinAsStudent, type Reply } from "../../classroom/test/clients.ts";

export interface Phone {
  /** One request at a time on each of the phone's connections, which it keeps open as a browser does. */
  post: (path: string, body: object) => Promise<Reply>;
  /** When this phone first saw one vote in that round, two votes, and so on. */
  sawAt: (round: number) => number[];
}

const readBuffer = Buffer.alloc(256_000);
/** Most phones get the same message as the one before, so it is not parsed again. */
let last: { tail?: string; poll?: PollView } = {};

/** Reads a message from its poll onwards, which leaves out the long parts. */
function pollIn(event: string): PollView | undefined {
  const start = event.indexOf('"poll":');
  if (start < 0) return undefined;
  const tail = event.slice(start);
  if (tail !== last.tail) last = { tail, poll: JSON.parse(`{${tail}`).poll };
  return last.poll;
}

function listen({ host, hostname, port }: URL, cookie: string, onEvent: (event: string) => void): void {
  let unfinished = "";
  // The response's headers come with the first event, before its poll, so they need no reading.
  const callback = (size: number): boolean => {
    const events = (unfinished + readBuffer.toString("latin1", 0, size)).split("\n\n");
    unfinished = events.pop() ?? "";
    for (const event of events) onEvent(event);
    return true;
  };
  connect({ host: hostname, port: Number(port), noDelay: true, onread: { buffer: readBuffer, callback } })
    // A broken stream shows as lost votes.
    .on("error", () => {})
    .write(`GET /api/events HTTP/1.1\r\nhost: ${host}\r\ncookie: ${cookie}\r\n\r\n`);
}

export function postWith(address: string, cookie: string): Phone["post"] {
  const agent = new Agent({ keepAlive: true, noDelay: true });
  return async (path, body) => {
    const sent = request(`${address}/api/${path}`, { method: "POST", agent, headers: { cookie } });
    const [response] = await once(sent.end(JSON.stringify(body)), "response");
    return { status: response.statusCode, body: await json(response) };
  };
}

export async function joinWithPhone(address: string): Promise<Phone> {
  const url = new URL(address);
  const { cookie } = await joinAsStudent(address);
  const polls: PollView[] = [];
  const arrivals: number[] = [];
  listen(url, cookie, (event) => {
    const poll = pollIn(event);
    if (!poll) return;
    polls.push(poll);
    arrivals.push(performance.now());
  });
  const sawAt = (wanted: number): number[] => {
    const times: number[] = [];
    for (const [at, { round, tally }] of polls.entries()) {
      const total = DIRECTIONS.reduce((sum, direction) => sum + tally[direction], 0);
      while (round === wanted && times.length < total) times.push(arrivals[at]);
    }
    return times;
  };
  return { post: postWith(address, cookie), sawAt };
}
