// What the fixture files and the config file have in common.
import { didYouMean } from "@class2048/common/words";
import { TASKS } from "@class2048/rules";
import { isMap, isNode, isScalar, LineCounter, parseDocument } from "yaml";

export class LineError extends Error {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

export interface YamlPair {
  key: string;
  value: unknown;
  line: number;
}

export interface YamlFile {
  /** The top level, without `version`. */
  entries: YamlPair[];
  entriesOf: (node: unknown, line: number, expected: string) => YamlPair[];
  lineOf: (node: unknown) => number;
  /** A value as it was typed. */
  textOf: (node: unknown) => string;
  /** The same, with any quotes. */
  spellingOf: (node: unknown) => string;
}

const FORMAT_VERSION = "1";

/** Throws a LineError. Every value is left as text, so that 007 or `no` is never guessed at. */
export function parseYaml(text: string, expected: string): YamlFile {
  const lineCounter = new LineCounter();
  // YAML forbids tabs. Two spaces is the one width that lines up with what follows a "- ".
  const source = text
    .replaceAll("\u00a0", " ")
    .replace(/^[ \t]+/gm, (indent) => indent.replaceAll("\t", "  "))
    .replace(/^```\w*$/gm, "");
  const document = parseDocument(source, {
    lineCounter,
    schema: "failsafe",
    uniqueKeys: false,
    prettyErrors: false,
  });
  const [error] = document.errors;
  if (error) {
    const advice = "check the indentation there, and put quotes around any text that has a colon in it";
    const { line } = lineCounter.linePos(error.pos[0]);
    throw new LineError(`this is not valid YAML (${error.message}); ${advice}`, line);
  }

  const rangeOf = (node: unknown): number[] => (isNode(node) && node.range) || [0, 0];
  const lineOf = (node: unknown): number => lineCounter.linePos(rangeOf(node)[0]).line;
  const spellingOf = (node: unknown): string => source.slice(...rangeOf(node).slice(0, 2)).trim();
  const textOf = (node: unknown): string => (isScalar(node) ? String(node.value).trim() : spellingOf(node));
  const entriesOf = (node: unknown, line: number, wanted: string): YamlPair[] => {
    if (isMap(node))
      return node.items.map(({ key, value }) => ({ key: textOf(key), value, line: lineOf(key) }));
    if (textOf(node) === "") return [];
    throw new LineError(`expected ${wanted}`, line);
  };

  const entries = entriesOf(document.contents, lineOf(document.contents), expected);
  const version = entries.find((entry) => entry.key === "version");
  if (version && textOf(version.value) !== FORMAT_VERSION) {
    const problem = `this is format version ${textOf(version.value)}, but this class2048 reads version ${FORMAT_VERSION}; update class2048`;
    throw new LineError(problem, version.line);
  }
  return { entries: entries.filter((entry) => entry !== version), entriesOf, lineOf, textOf, spellingOf };
}

export function expectedName(example: string): string {
  return `a function's name and a colon, such as "${example}:"`;
}

export function noSuchTask(typed: string): string {
  const ids = TASKS.map((task) => task.id);
  return `there is no function called "${typed}". ${didYouMean(typed, ids)}`;
}

export function readYesOrNo(text: string): boolean | undefined {
  if (/^(true|yes)$/i.test(text)) return true;
  return /^(false|no)$/i.test(text) ? false : undefined;
}
