import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openOutput, openOutputFolder } from "../src/output.ts";

const NOTE = { name: "a note", matches: (bytes) => bytes.toString().startsWith("note") };
const onUnix = test.skipIf(process.platform === "win32");

let folder = "";
const at = (name) => join(folder, name);
const read = (name) => fs.readFileSync(at(name), "utf8");
function make(name, text, mode) {
  fs.writeFileSync(at(name), text);
  if (mode) fs.chmodSync(at(name), mode);
  return at(name);
}

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), "class2048 output "));
});
afterEach(() => {
  vi.restoreAllMocks();
  fs.rmSync(folder, { recursive: true });
});

test.each(["", "note 1"])("a file that holds %j is replaced", (text) => {
  openOutput(make("a", text), NOTE, [])("note 2");
  expect([read("a"), fs.readdirSync(folder)]).toEqual(["note 2", ["a"]]);
});

test("the check makes nothing, and is made again at the write", () => {
  const write = openOutput(at("new/a"), NOTE, []);
  expect(fs.readdirSync(folder)).toEqual([]);
  write("note");
  make("new/a", "mine");
  expect(() => write("note")).toThrow("did not write it as a note");
  expect(read("new/a")).toBe("mine");
});

test("a read-only file is refused", () => {
  expect(() => openOutput(make("a", "note", 0o444), NOTE, [])).toThrow("is read-only");
});

test("in a folder that is read, only earlier output is replaced", () => {
  expect(() => openOutput(make("index.ts", ""), NOTE, [folder])).toThrow("is an input");
  openOutput(make("a", "note"), NOTE, [folder])("note 2");
  expect(read("a")).toBe("note 2");
});

onUnix("an input is refused under any name, even when it is of the right kind", () => {
  const input = make("a", "note");
  fs.symlinkSync("a", at("soft"));
  fs.linkSync(input, at("hard"));
  for (const name of ["a", "soft", "hard"])
    expect(() => openOutput(at(name), NOTE, [input])).toThrow("is an input");
});

onUnix.each([0o600, 0o666])("mode %i and a link to the file are kept", (mode) => {
  make("a", "note", mode);
  fs.symlinkSync("a", at("link"));
  openOutput(at("link"), NOTE, [])("note 2");
  expect([read("a"), fs.statSync(at("a")).mode & 0o777]).toEqual(["note 2", mode]);
  expect(fs.readlinkSync(at("link"))).toBe("a");
});

onUnix("a link to nothing is written through, and a link to itself is refused", () => {
  fs.symlinkSync("a", at("link"));
  openOutput(at("link"), NOTE, [])("note");
  expect(read("a")).toBe("note");
  fs.symlinkSync("loop", at("loop"));
  expect(() => openOutput(at("loop"), NOTE, [])).toThrow("leads back to itself");
});

test.each([
  ["new", "writeFileSync"],
  ["new", "renameSync"],
  ["empty", "writeFileSync"],
  ["empty", "renameSync"],
])("a second run that fills a %s folder at the first's %s leaves one whole copy", (state, call) => {
  if (state === "empty") fs.mkdirSync(at("copy"));
  const [first, second] = [openOutputFolder(at("copy")), openOutputFolder(at("copy"))];
  const real = fs[call];
  vi.spyOn(fs, call).mockImplementationOnce((...args) => {
    second({ a: "2", "b/c": "2" });
    return real(...args);
  });
  expect(() => first({ a: "1", "b/d": "1" })).toThrow("is not empty");
  expect(fs.readdirSync(folder, { recursive: true }).sort()).toEqual(
    ["copy", "copy/a", "copy/b", "copy/b/c"].map((path) => join(path)),
  );
  expect(read("copy/a")).toBe("2");
});
