import { extname } from "node:path";
import { type OutputKind, oneLine, openOutput, parseJson } from "@class2048/common";
import { type Command, Option } from "commander";
import * as v from "valibot";
import type { Report } from "../core/record.ts";
import { PLAIN, terminalStyle } from "./finding-text.ts";
import { otherRulesLines, solutionsLines } from "./summary.ts";
import { toText } from "./text.ts";

export interface OutputOptions {
  format?: Format;
  out?: string;
  verbose?: boolean;
}

type Reporter = (report: Report, options: { out?: string; verbose?: boolean }) => string | Promise<string>;

/** Excel reads a file as UTF-8 only when it starts with this. */
const BYTE_ORDER_MARK = "\uFEFF";

// The rarer formats are loaded when asked for, so that a plain run starts sooner.
const FORMATS = {
  text: (report, { out, verbose }) => toText(report, out === undefined ? terminalStyle() : PLAIN, verbose),
  json: (report) => `${JSON.stringify(report)}\n`,
  junit: async (report) => (await import("./junit.ts")).toJunit(report),
  markdown: async (report) => (await import("./markdown.ts")).toMarkdown(report),
  html: async (report) => (await import("./html.tsx")).toHtml(report),
  csv: async (report, { out }) => (out ? BYTE_ORDER_MARK : "") + (await import("./csv.ts")).toCsv(report),
  gradescope: async (report) => (await import("./gradescope.ts")).toGradescope(report),
} satisfies Record<string, Reporter>;

type Format = keyof typeof FORMATS;

const EXTENSIONS: Record<string, Format> = {
  ".json": "json",
  ".xml": "junit",
  ".md": "markdown",
  ".html": "html",
  ".csv": "csv",
};

function formatOf({ format, out = "" }: OutputOptions): Format {
  return format ?? EXTENSIONS[extname(out).toLowerCase()] ?? "text";
}

/** Whether the report is text that is printed. Only that one offers help, or is redrawn. */
export function isForScreen(options: OutputOptions): boolean {
  return formatOf(options) === "text" && options.out === undefined;
}

/** Whether a batch writes anything in which people read the hints. */
export function showsFeedback(options: OutputOptions & { feedback?: string }): boolean {
  if (options.feedback !== undefined) return true;
  return options.verbose === true || !["text", "json", "csv"].includes(formatOf(options));
}

export function addOutputOptions(command: Command): Command {
  const format = new Option("--format <format>", "the kind of report (default: as --out is named, or text)");
  return command
    .addOption(format.choices(Object.keys(FORMATS)))
    .option("--out <file>", "write the report to a file")
    .option("--verbose", "show a board for every line that lost points");
}

/** How the formats other than JSON begin. Every release's reports must go on matching. */
const OPENINGS = [
  /^Grading .*\n\n(Group|Submission) +Function +Status +Points\n/,
  /^<\?xml .*\n<testsuites name="class2048" /,
  /^## 2048: .*\n\n\| (Group|Submission) \| Status \| Points \| Functions \|\n/,
  /^<!doctype html>.*content="default-src 'none'.*<title>2048 report: /is,
  /^\uFEFF?submission,group,package,status,score,maxScore,functions,problem\r\n/,
];

const JSON_REPORT = v.union([
  v.object({ version: v.literal(1), seed: v.number(), source: v.string(), groups: v.array(v.unknown()) }),
  v.strictObject({
    score: v.number(),
    output: v.string(),
    output_format: v.literal("text"),
    visibility: v.literal("visible"),
    tests: v.array(v.unknown()),
  }),
]);

export const REPORT: OutputKind = {
  name: "a report",
  matches: (bytes) =>
    OPENINGS.some((opening) => opening.test(bytes.toString("utf8", 0, 5000))) ||
    parseJson(JSON_REPORT, bytes.toString()) !== undefined,
};

export type WriteReport = (report: Report) => Promise<void>;

/** Call it before the grading, which may take minutes. `inputs` are the files and folders that will be read. */
export function openReport(options: OutputOptions, inputs: (string | undefined)[]): WriteReport {
  const write = openOutput(options.out, REPORT, inputs);
  return async (report) => {
    write(await FORMATS[formatOf(options)](report, options));
    // The text report has these lines itself.
    if (!isForScreen(options)) for (const line of otherRulesLines(report)) console.error(line);
    if (options.out !== undefined)
      console.error([`Wrote ${oneLine(options.out)}`, ...solutionsLines(report)].join("\n"));
  };
}

export function exitCodeFor({ groups, problems = [] }: Report): number {
  return problems.length === 0 && groups.every((group) => group.status === "pass") ? 0 : 1;
}
