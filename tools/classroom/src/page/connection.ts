// The stream of changes to the view. A browser has six connections to a server for all its tabs, and a stream
// holds one, so the tabs share one stream: the tab that was shown last reads it, and passes it on to the others.

import { useEffect, useState } from "preact/hooks";
import { HEARTBEAT_MS, LESSON_OVER, type View } from "../view.ts";
import { ask, LESSON, type Refusal, setConnected } from "./ask.ts";

const RETRY_MS = 1000;
const JOIN_LIMIT_MS = 2500;
const SILENCE_MS = 2.5 * HEARTBEAT_MS;
const BROWSER_CONNECTIONS = 6;
const CANNOT_JOIN =
  "Cannot join. Trying again… Check that cookies are allowed, and that the room is not full.";

export interface Connection {
  view?: View;
  isInstructor: boolean;
  problem?: string;
  /** The server runs another lesson now, so this page has stopped trying. */
  isOver?: boolean;
}

type Joined = { isInstructor: boolean } | { whyOver: string };

/** The first parts from each stream are the whole view. */
type Change = { isInstructor: boolean; parts: Partial<View> } | { whyOver: string } | "lost";

/** `reader` is the time at which the sender began to read the stream. */
type TabMessage = { reader: number; says: Change | "reading" | "leaving" };

/** Resolves when the stream is stopped, breaks or falls silent, as it does when a phone changes network. */
function listen(onParts: (parts: Partial<View>) => void, stop: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const events = new EventSource("/api/events");
    const end = (): void => {
      clearTimeout(watchdog);
      stop.removeEventListener("abort", end);
      events.close();
      resolve();
    };
    let watchdog = setTimeout(end, SILENCE_MS);
    stop.addEventListener("abort", end);
    events.onerror = end;
    events.onmessage = ({ data }) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(end, SILENCE_MS);
      onParts(JSON.parse(data));
    };
  });
}

/** After a break, any connection that the browser has kept may be dead. A request on each of them at once finds and closes the dead ones. */
function join(isAfterBreak: boolean): Promise<Joined | undefined> {
  const attempts = Array.from({ length: isAfterBreak ? BROWSER_CONNECTIONS : 1 }, () =>
    ask<{ isInstructor: boolean }>("join", {}, JOIN_LIMIT_MS),
  );
  return Promise.any(attempts).catch(({ errors }: { errors: Refusal[] }) => {
    const over = errors.find(({ status }) => status === LESSON_OVER);
    return over && { whyOver: over.message };
  });
}

/** EventSource gives up for good after one refusal, so this function reconnects. */
async function read(
  onChange: (change: Change) => void,
  stop: AbortSignal,
  isAfterBreak: boolean,
): Promise<void> {
  let wasConnected = isAfterBreak;
  while (!stop.aborted) {
    const joined = await join(wasConnected);
    if (joined && "whyOver" in joined) return onChange(joined);
    wasConnected &&= !joined;
    if (joined && !stop.aborted) {
      await listen((parts) => {
        wasConnected = true;
        onChange({ ...joined, parts });
      }, stop);
    }
    if (!stop.aborted) onChange("lost");
    // A random delay, so that the pages do not all reconnect at once.
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS * (0.5 + Math.random() / 2)));
  }
}

/** Web Locks need HTTPS, so the tabs choose the reader by messages: the last to begin wins. */
function shareStream(onChange: (change: Change) => void): void {
  const tabs = new BroadcastChannel(`view ${LESSON}`);
  let reader = 0;
  /** Set while this tab is the reader. */
  let own: AbortController | undefined;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  const tell = (says: TabMessage["says"]): void => tabs.postMessage({ reader, says } satisfies TabMessage);
  const stopReading = (): void => {
    own?.abort();
    own = undefined;
  };

  const startReading = (isAfterBreak: boolean = false): void => {
    // A phone may suspend a hidden tab at any time.
    if (own || document.hidden) return;
    clearTimeout(watchdog);
    own = new AbortController();
    reader = Date.now() + Math.random();
    tell("reading");
    const passOn = (change: Change): void => {
      onChange(change);
      tell(change);
    };
    void read(passOn, own.signal, isAfterBreak);
  };

  tabs.onmessage = ({ data }: MessageEvent<TabMessage>) => {
    if (data.says === "reading" && data.reader > reader) {
      stopReading();
      reader = data.reader;
    }
    if (own || data.reader !== reader) return;
    clearTimeout(watchdog);
    watchdog = setTimeout(() => {
      onChange("lost");
      startReading(true);
    }, SILENCE_MS);
    if (data.says === "leaving") startReading();
    else if (data.says !== "reading") onChange(data.says);
  };
  document.addEventListener("visibilitychange", () => {
    // A hidden reader goes on until a tab that is on show takes over.
    if (own && document.hidden) tell("leaving");
    startReading();
  });
  addEventListener("pagehide", () => {
    if (own) tell("leaving");
    stopReading();
  });
  startReading();
}

function after(last: Connection, change: Change): Connection {
  if (last.isOver) return last;
  if (change === "lost") return { ...last, problem: last.view ? "Reconnecting…" : CANNOT_JOIN };
  if ("whyOver" in change) return { isInstructor: false, problem: change.whyOver, isOver: true };
  return { isInstructor: change.isInstructor, view: { ...last.view, ...change.parts } as View };
}

export function useConnection(): Connection {
  const [connection, update] = useState<Connection>({ isInstructor: false });
  useEffect(() => {
    shareStream((change) => {
      setConnected(change !== "lost" && "parts" in change);
      update((last) => after(last, change));
    });
  }, []);
  return connection;
}
