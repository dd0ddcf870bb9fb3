// Server-sent events: each change is written out once, and sent to every page. A voter's pages also get its vote.
import type { ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { refusal } from "../errors.ts";
import { HEARTBEAT_MS, type View, type Vote } from "../view.ts";
import type { Visitor } from "./visitor.ts";

/** Votes come in bursts, and one message can carry them all. */
const BATCH_DELAY_MS = 30;
/** The cards are the longest part, and a rush of hand-ins changes them many times a second. */
const CARDS_DELAY_MS = 250;
const MAX_PAGES = 1000;
const MAX_PAGES_PER_BROWSER = 4;
/** A page this far behind is disconnected. It reconnects, and is sent the current view. */
const MAX_UNSENT_BYTES = 256_000;

type Parts = { [Part in Exclude<keyof View, "present" | "vote">]: () => View[Part] };

export interface Feed {
  changed: (part: keyof View) => void;
  /** Tells each of that browser's pages which vote is held. */
  voted: (voter: string) => void;
  add: (page: ServerResponse, visitor: Visitor) => void;
}

/** A field of a JSON object. */
function field(name: string, value: unknown): string {
  return `"${name}":${JSON.stringify(value)}`;
}

export function makeFeed(parts: Parts, voteOf: (voter: string) => Vote | undefined): Feed {
  const pages = new Map<Socket, Visitor>();
  /** Each student's pages, oldest first. */
  const students = new Map<string | undefined, Socket[]>();
  const unsent = new Set<string>();
  const newVoters = new Set<string | undefined>();
  let timer: NodeJS.Timeout | undefined;
  let delayMs = BATCH_DELAY_MS;
  let areCardsDue = false;

  const readers = { ...parts, present: () => students.size };
  const read = (names: Set<string>): string =>
    Object.entries(readers)
      .flatMap(([name, get]) => (names.has(name) ? [field(name, get())] : []))
      .join(",");
  const message = (fields: string, voter?: string): string => {
    const vote = voter && voteOf(voter);
    return `data: {${fields}${vote ? `,${field("vote", vote)}` : ""}}\n\n`;
  };

  const flush = (): void => {
    clearTimeout(timer);
    timer = undefined;
    const startedAt = performance.now();
    const fields = read(unsent);
    const bytes = Buffer.from(message(fields));
    unsent.clear();
    for (const [page, { voter }] of pages) {
      if (page.writableLength > MAX_UNSENT_BYTES) page.destroy();
      else page.write(newVoters.has(voter) ? message(fields, voter) : bytes);
    }
    newVoters.clear();
    // When sending is slow, as in a full room on a busy laptop, it is done less often, so that votes still get in.
    const tookMs = performance.now() - startedAt;
    delayMs = tookMs > BATCH_DELAY_MS ? 3 * tookMs : BATCH_DELAY_MS;
  };

  const send = (part: keyof View): void => {
    unsent.add(part);
    // Every move is animated, so none waits or is skipped.
    if (part === "game") flush();
    else timer ??= setTimeout(flush, delayMs);
  };

  const sendCards = (): void => {
    areCardsDue = false;
    send("cards");
  };

  const changed = (part: keyof View): void => {
    if (part !== "cards") send(part);
    else if (!areCardsDue) {
      areCardsDue = true;
      setTimeout(sendCards, CARDS_DELAY_MS);
    }
  };

  const remove = (page: Socket, { voter }: Visitor): void => {
    pages.delete(page);
    const others = students.get(voter)?.filter((each) => each !== page) ?? [];
    if (others.length > 0) students.set(voter, others);
    else students.delete(voter);
    changed("present");
  };

  const add = (response: ServerResponse, visitor: Visitor): void => {
    const page = response.socket;
    if (!page || page.destroyed) return void response.destroy();
    if (!visitor.isInstructor) {
      const own = students.get(visitor.voter) ?? [];
      // A phone that slept leaves a dead connection behind, so the oldest one is closed.
      own.at(-MAX_PAGES_PER_BROWSER)?.destroy();
      if (pages.size >= MAX_PAGES)
        throw refusal(503, `The room is full, at ${MAX_PAGES} pages. Share a phone.`);
      students.set(visitor.voter, [...own, page]);
    }
    pages.set(page, visitor);
    page.on("close", () => remove(page, visitor));
    // With no chunk headers, messages can go straight to the socket, which is quicker.
    response.removeHeader("transfer-encoding");
    response.writeHead(200, { "content-type": "text/event-stream", connection: "close" }).flushHeaders();
    page.write(message(read(new Set(Object.keys(readers))), visitor.voter));
    changed("present");
  };

  setInterval(() => changed("present"), HEARTBEAT_MS).unref();
  const voted = (voter: string): void => {
    newVoters.add(voter);
    changed("poll");
  };
  return { changed, voted, add };
}
