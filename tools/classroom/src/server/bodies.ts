// Reading what was sent, none of which is trusted.

import { parseJson } from "@class2048/common/json";
import { DIRECTIONS, type Direction } from "@class2048/rules";
import type { Context } from "hono";
import * as v from "valibot";
import { refusal } from "../errors.ts";
import type { Env } from "./visitor.ts";

const SMALL_BYTES = 2000;

export async function readBytes(c: Context<Env>, most: number = SMALL_BYTES): Promise<Buffer> {
  const { incoming } = c.env;
  const tooLarge = (): Error =>
    refusal(413, `That is over the limit of ${most / 1000} KB. Send something smaller.`);
  if (Number(incoming.headers["content-length"]) > most) throw tooLarge();
  const chunks: Buffer[] = [];
  let size = 0;
  // The connection stays open after a refusal, so that the sender gets to read it.
  for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > most) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export async function readJson(c: Context<Env>, most?: number): Promise<Record<string, unknown>> {
  const body = parseJson(v.custom<Record<string, unknown>>(isRecord), (await readBytes(c, most)).toString());
  if (body) return body;
  throw refusal(400, "That request cannot be read. Send a JSON object.");
}

/** A field of a request, or a refusal with this message. */
export function readField<Value>(
  schema: v.GenericSchema<unknown, Value>,
  field: unknown,
  message: string,
): Value {
  const { success, output } = v.safeParse(schema, field);
  if (success) return output;
  throw refusal(400, message);
}

export function readDirection(field: unknown): Direction {
  return readField(v.picklist(DIRECTIONS), field, "That is not a move. Choose up, down, left or right.");
}
