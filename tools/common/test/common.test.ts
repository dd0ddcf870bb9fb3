import { afterEach, expect, test, vi } from "vitest";
import { commandLine, decodeText, printable, wrap } from "../src/index.ts";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["UTF-8 with a BOM", Buffer.from("\uFEFFaŠé’\r\nb")],
  ["UTF-16", Buffer.from("\uFEFFaŠé’\r\nb", "utf16le")],
  ["big-endian UTF-16", Buffer.from("\uFEFFaŠé’\rb", "utf16le").swap16()],
  ["UTF-8", Buffer.from("aŠé’\nb")],
  ["Windows-1252", Buffer.from([0x61, 0x8a, 0xe9, 0x92, 0x0a, 0x62])],
])("%s reads like a clean file", (_, bytes) => {
  expect(decodeText(bytes, "a")).toBe("aŠé’\nb");
});

test.each([
  "José García",
  "Zoë Müller",
  "Søren Åberg",
  "Nuño Peña",
  "João Conceição",
  "Þóra Guðmundsdóttir",
  "Åsa",
  "Zoë",
])("a short roster or note with %s reads the same with no BOM to go by", (name) => {
  for (const text of [
    name,
    `${name} found the bound.`,
    `name,group\n${name},4\n`,
    `Name;Team\n${name};4\nJürgen Weiß;2\n`,
  ])
    for (const encoding of ["utf8", "latin1"])
      expect(decodeText(Buffer.from(text, encoding), "a")).toBe(text);
});

test("UTF-16 with no BOM is refused by name", () => {
  expect(() => decodeText(Buffer.from("name,group\n", "utf16le"), "a.csv")).toThrow("a.csv is not text");
});

test("text cannot steer a terminal", () => {
  expect(printable("\x1b[2J\r\x9b\u202e😀")).toBe("\\u001b[2J\\u000d\\u009b\\u202e😀");
});

test("a drawn row is never split over two lines", () => {
  expect(wrap("from [2 2 . .] to [. 4 . .].", 16)).toEqual(["from [2 2 . .]", "to [. 4 . .]."]);
});

test("a command takes the form that we were started with", () => {
  vi.stubEnv("npm_execpath", "/usr/lib/pnpm.cjs");
  expect(commandLine(["try", "2 . / . .", "-1", "a$b"])).toBe(`pnpm try "2 . / . ." -1 'a$b'`);
  vi.stubEnv("npm_execpath", "/cache/_npx/1/pnpm.cjs");
  expect(commandLine(["grade"])).toMatch(/^npx(\.cmd)? --yes pnpm@[\d.]+ grade$/);
});
