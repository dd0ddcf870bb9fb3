// A phone, as the server sees it. A thousand of them share one thread, so they use plain sockets.
import { connect, type Socket } from "node:net";
import { DIRECTIONS } from "@class2048/rules";
import type { PollView } from "../../classroom/src/view.ts";
import { joinAsStudent, type Reply } from "../../classroom/test/clients.ts";

export interface Phone {
  /** One request at a time on each of the phone's connections, which it keeps open as a browser does. */
  post: (path: string, body: object) => Promise<Reply>;
  /** When this phone first saw one vote in that round, two votes, and so on. */
  sawAt: (round: number) => number[];
}

const END_OF_HEADERS = "\r\n\r\n";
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

function open({ hostname, port }: URL, onText: (text: string) => void): Socket {
  const callback = (size: number): boolean => {
    onText(readBuffer.toString("latin1", 0, size));
    return true;
  };
  const onread = { buffer: readBuffer, callback };
  // A broken stream shows as lost votes, and a broken request fails when its socket closes.
  return connect({ host: hostname, port: Number(port), noDelay: true, onread }).on("error", () => {});
}

function listen(url: URL, headers: string, onEvent: (event: string) => void): void {
  let unfinished = "";
  let hasHeaders = false;
  open(url, (text) => {
    unfinished += text;
    if (!hasHeaders) {
      if (!unfinished.includes(END_OF_HEADERS)) return;
      unfinished = unfinished.slice(unfinished.indexOf(END_OF_HEADERS) + END_OF_HEADERS.length);
      hasHeaders = true;
    }
    const events = unfinished.split("\n\n");
    unfinished = events.pop() ?? "";
    for (const event of events) onEvent(event);
  }).write(`GET /api/events HTTP/1.1\r\n${headers}${END_OF_HEADERS}`);
}

function openConnection(url: URL): (request: string) => Promise<Reply> {
  let received = "";
  let waiting: { resolve: (reply: Reply) => void; reject: (error: Error) => void } | undefined;
  const socket = open(url, (text) => {
    received += text;
    const [head, body] = received.split(END_OF_HEADERS);
    if (body?.length !== Number(head.match(/^content-length: (\d+)/im)?.[1])) return;
    received = "";
    waiting?.resolve({ status: Number(head.split(" ")[1]), body: JSON.parse(body) });
  }).on("close", () => waiting?.reject(new Error("The server closed a phone's connection.")));
  return (request) =>
    new Promise((resolve, reject) => {
      waiting = { resolve, reject };
      socket.write(request);
    });
}

export async function joinWithPhone(address: string): Promise<Phone> {
  const url = new URL(address);
  const headers = `host: ${url.host}\r\ncookie: ${(await joinAsStudent(address)).cookie}`;
  const polls: PollView[] = [];
  const arrivals: number[] = [];
  listen(url, headers, (event) => {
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

  const idle: ReturnType<typeof openConnection>[] = [];
  const post: Phone["post"] = async (path, body) => {
    const json = JSON.stringify(body);
    // In turn, so that none is idle for long enough to be closed.
    const send = idle.shift() ?? openConnection(url);
    const head = `POST /api/${path} HTTP/1.1\r\n${headers}\r\ncontent-length: ${json.length}`;
    const reply = await send(head + END_OF_HEADERS + json);
    idle.push(send);
    return reply;
  };
  return { post, sawAt };
}
