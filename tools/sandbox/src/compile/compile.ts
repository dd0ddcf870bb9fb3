import MagicString from "magic-string";
import { ENTRY, type Sources } from "../sources.ts";
import type { Crash, Host, Location } from "../types.ts";
import { addMarkers } from "./add-markers.ts";
import { linkImports } from "./link-imports.ts";
import { type Parsed, parseCode, parseFile } from "./parse.ts";

type Module = { code: string; parsed: Parsed } | { crash: Crash };

/** A package's code, ready for the engine. A broken file matters only once it is imported. */
export interface Program {
  host: Host;
  sources: Sources;
  modules: Map<string, Module>;
  /** Where each counted loop starts. */
  loops: Location[];
  /** The tasks that its code may ask `$standIn` for. */
  standIns: string[];
}

export async function compileProgram(sources: Sources, host: Host): Promise<Program> {
  const program: Program = { host, sources, modules: new Map(), loops: [], standIns: [] };
  for (const [file, text] of Object.entries(sources.files)) {
    const parsed = parseFile(text, file);
    if ("tree" in parsed) program.modules.set(file, toModule(program, file, parsed));
    else program.modules.set(file, brokenModule(parsed.problem, { file, line: parsed.line }, parsed));
  }
  if (sources.unreadable) program.modules.set(ENTRY, brokenModule(sources.unreadable));
  return program;
}

function brokenModule(detail: string, location?: Location, { spot, error }: Partial<Crash> = {}): Module {
  return { crash: { kind: "syntax", detail, location, spot, error, inside: [] } };
}

/** The code that is run for a file. With `countLoop`, it has markers. */
export function toBody({ code, tree }: Parsed, countLoop?: (line: number) => number): string {
  const edited = new MagicString(code);
  if (countLoop) addMarkers(edited, tree, countLoop);
  linkImports(edited, tree);
  return edited.toString();
}

function toModule({ loops }: Program, file: string, parsed: Parsed): Module {
  return { parsed, code: toBody(parsed, (line) => loops.push({ file, line }) - 1) };
}

/** A line of the compiled code is the student's line. Nothing is given for a file that did not compile. */
export function locate(program: Program, file: string, line: number): Location | undefined {
  const module = program.modules.get(file);
  return module && "parsed" in module ? { file, line } : undefined;
}

/** Text to put in place of a stretch of a file's JavaScript. With no length, it is inserted. */
export interface Edit {
  file: string;
  start: number;
  end: number;
  text: string;
}

/** A copy of a program with other JavaScript for the files that `change` gives any for. Throws if that is wrong. */
export function withCode(
  program: Program,
  change: (file: string, parsed: Parsed) => string | undefined,
): Program {
  const changed: Program = { ...program, modules: new Map(program.modules), loops: [...program.loops] };
  for (const [file, module] of program.modules) {
    const code = "parsed" in module && change(file, module.parsed);
    if (code) changed.modules.set(file, toModule(changed, file, parseCode(code)));
  }
  return changed;
}

/** Makes edits that do not overlap, and keeps every line where it was. */
function applyEdits(code: string, edits: Edit[]): string {
  const lineBreaks = (piece: string): number => piece.split("\n").length;
  return edits
    .toSorted((a, b) => a.start - b.start)
    .reduceRight((rest, { start, end, text }) => {
      const padding = "\n".repeat(Math.max(0, lineBreaks(code.slice(start, end)) - lineBreaks(text)));
      return rest.slice(0, start) + text + padding + rest.slice(end);
    }, code);
}

export function editProgram(program: Program, edits: Edit[]): Program {
  return withCode(program, (file, { code }) => {
    const own = edits.filter((edit) => edit.file === file);
    return own.length > 0 ? applyEdits(code, own) : undefined;
  });
}

/** The same program with no markers, so that the engine's code is its `parsed.code`. Edits to that need no compiling. */
export function withoutMarkers(program: Program): Program {
  const modules = [...program.modules].map(([file, module]): [string, Module] => {
    if ("crash" in module) return [file, module];
    const code = toBody(module.parsed);
    return [file, { code, parsed: parseCode(code) }];
  });
  return { ...program, modules: new Map(modules) };
}
