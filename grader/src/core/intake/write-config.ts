// The settings that students may know, as a config file. read-config.ts reads it back.
import { stringify } from "yaml";
import type { Config } from "../settings.ts";

export const CONFIG_FILE = "class2048.yaml";

export function writeConfig({ merge, scoring }: Config): string {
  return stringify({ version: 1, merge, functions: Object.keys(scoring).length > 0 ? scoring : undefined });
}
