import { hostname, networkInterfaces } from "node:os";

export const LOOPBACK = "127.0.0.1";
const VIRTUAL = /docker|veth|br-|virbr|vmnet|vmware|vbox|virtualbox|bridge|tun|tap|tailscale|wg|wsl/i;

/** Where the server can be reached. */
export interface NetworkOptions {
  port: number;
  lan: boolean;
  /** The name or address that the instructor chose to show. */
  address?: string;
}

/** This laptop's addresses, the likeliest to be the room's network first. */
export function lanAddresses(): string[] {
  const found = Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === "IPv4" && !internal)
      .map(({ address }) => ({ address, isUnlikely: VIRTUAL.test(name) || address.startsWith("169.254.") })),
  );
  return found.sort((a, b) => Number(a.isUnlikely) - Number(b.isUnlikely)).map(({ address }) => address);
}

export function shortAddress({ port, lan, address }: NetworkOptions): string {
  return `${address ?? (lan ? lanAddresses()[0] : undefined) ?? LOOPBACK}:${port}`;
}

/** Guards against DNS rebinding: a site that points its own name at this laptop sends that name as the Host. */
export function isOurHost({ lan, address }: NetworkOptions, host: string): boolean {
  const name = host.toLowerCase().replace(/:\d+$/, "");
  if ([LOOPBACK, "localhost", address].includes(name)) return true;
  const machine = hostname().toLowerCase();
  return lan && [machine, `${machine}.local`, ...lanAddresses()].includes(name);
}
