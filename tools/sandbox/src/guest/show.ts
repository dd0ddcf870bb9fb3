import type { Shown } from "../types.ts";

const MAX_ITEMS = 20;
const MAX_CELL_LENGTH = 24;

/** Writes a value as it would look in code. Only the first `room` characters of the text are sure to be right. */
export function show(value: unknown, room: number = Infinity, depth: number = 0): string {
  if (typeof value === "string") return `'${value.slice(0, 200)}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (value instanceof Promise) return "a Promise";
  if (depth > 2) return "…";
  if (Array.isArray(value)) {
    let text = "[";
    for (let at = 0; at < value.length && at < MAX_ITEMS && text.length <= room; at++)
      text += (at > 0 ? ", " : "") + show(value[at], room - text.length, depth + 1);
    return `${text}]`;
  }
  const inner = (item: unknown): string => show(item, room, depth + 1);
  if (value instanceof Set || value instanceof Map) return `${value.constructor.name} ${inner([...value])}`;
  const fields = Object.entries(value).slice(0, MAX_ITEMS);
  return `{ ${fields.map(([key, item]) => `${key}: ${inner(item)}`).join(", ")} }`;
}

export function showBriefly(value: unknown, length: number): string {
  const text = show(value, length);
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

export function showCell(value: unknown): number | string {
  return Number.isFinite(value) ? (value as number) : showBriefly(value, MAX_CELL_LENGTH);
}

export function showReturned(value: unknown): Shown {
  return typeof value === "boolean" ? value : showCell(value);
}
