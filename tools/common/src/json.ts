import { type GenericSchema, is } from "valibot";
import { unlessThrown } from "./user-error.ts";

/** The value in the text, if it is JSON and fits the schema. Fields that the schema does not name are kept. */
export function parseJson<Value>(schema: GenericSchema<Value, unknown>, text: string): Value | undefined {
  const value: unknown = unlessThrown(() => JSON.parse(text));
  return is(schema, value) ? value : undefined;
}
