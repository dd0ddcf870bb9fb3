import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { UserError } from "@class2048/common";
import { LOOPBACK } from "./addresses.ts";

const MAX_CONNECTIONS = 5000;
const TIMEOUTS = { headersTimeout: 15_000, requestTimeout: 30_000, keepAliveTimeout: 30_000 };

/** The Fetch Standard's "bad ports", which browsers and `submit` refuse to connect to. */
const BLOCKED_PORTS = new Set(
  `1 7 9 11 13 15 17 19 20 21 22 23 25 37 42 43 53 69 77 79 87 95 101 102 103 104 109 110 111 113 115 117 119
  123 135 137 139 143 161 179 389 427 465 512 513 514 515 526 530 531 532 540 548 554 556 563 587 601 636 989
  990 993 995 1719 1720 1723 2049 3659 4045 4190 5060 5061 6000 6566 6665 6666 6667 6668 6669 6679 6697 10080`
    .split(/\s+/)
    .map(Number),
);
const SUGGESTED_PORTS = [2050, 2051, 2052, 2053, 2054];
const IN_USE = "is in use, perhaps by a lesson that is still running";
const CAUSES: Record<string, string> = {
  EADDRINUSE: IN_USE,
  EACCES: "cannot be used: permission was denied",
};

async function cannotUse(port: number, cause: string): Promise<UserError> {
  let free = 0;
  for (const other of SUGGESTED_PORTS)
    if (!free && other !== port && !(await isListening(other))) free = other;
  return new UserError(`Port ${port} ${cause}. Choose another, such as --port ${free}.`);
}

export async function listen(port: number, lan: boolean): Promise<{ server: Server; port: number }> {
  if (BLOCKED_PORTS.has(port)) throw await cannotUse(port, "is one that browsers refuse to open");
  // Windows and macOS would let us listen on the network while another program keeps the loopback address.
  if (port !== 0 && (await isListening(port))) throw await cannotUse(port, IN_USE);
  const server = createServer(TIMEOUTS, (_, response) => {
    // Until the lesson is open. Pages left from before a restart ask at once, and try again.
    response
      .writeHead(503)
      .end(JSON.stringify({ refusal: "The lesson is starting. Try again in a moment." }));
  });
  server.maxConnections = MAX_CONNECTIONS;
  try {
    await once(server.listen({ port, host: lan ? "0.0.0.0" : LOOPBACK, backlog: 2048 }), "listening");
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw await cannotUse(port, CAUSES[code] ?? `cannot be used: ${message}`);
  }
  return { server, port: (server.address() as AddressInfo).port };
}

/** Whether some program on this laptop answers on the port. */
export async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, LOOPBACK);
  const answers = await once(socket, "connect").then(Boolean, () => false);
  socket.destroy();
  return answers;
}
