import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { UserError } from "@class2048/common";
import { isListening } from "../is-listening.ts";
import { LOOPBACK } from "./addresses.ts";

const MAX_CONNECTIONS = 5000;
const TIMEOUTS = { headersTimeout: 15_000, requestTimeout: 30_000, keepAliveTimeout: 30_000 };

function whyNot(port: number, { code, message }: NodeJS.ErrnoException): string {
  if (code === "EADDRINUSE")
    return `Port ${port} is in use, perhaps by a lesson that is still running. Stop that program`;
  if (code === "EACCES") return `This user may not listen on port ${port}. Ask for the right to`;
  return `Cannot listen on port ${port}: ${message}. Try again`;
}

export async function listen(port: number, lan: boolean): Promise<{ server: Server; port: number }> {
  const server = createServer(TIMEOUTS, (_, response) => {
    // Until the lesson is open. Pages left from before a restart ask at once, and try again.
    response
      .writeHead(503)
      .end(JSON.stringify({ refusal: "The lesson is starting. Try again in a moment." }));
  });
  server.maxConnections = MAX_CONNECTIONS;
  try {
    // Windows and macOS would let us listen on the network while another program keeps the loopback address.
    if (port !== 0 && (await isListening(port))) throw Object.assign(new Error(), { code: "EADDRINUSE" });
    await once(server.listen({ port, host: lan ? "0.0.0.0" : LOOPBACK, backlog: 2048 }), "listening");
  } catch (error) {
    throw new UserError(`${whyNot(port, error as NodeJS.ErrnoException)}, or choose another with --port.`);
  }
  return { server, port: (server.address() as AddressInfo).port };
}
