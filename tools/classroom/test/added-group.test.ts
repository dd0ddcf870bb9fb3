import { GROUPS } from "@class2048/rules";
import { tempFolder } from "@class2048/test-kit";
import { expect, onTestFinished, test } from "vitest";
import { loadKeys } from "../src/lesson/keys.ts";
import { groupIdOf, readCode } from "../src/submit/protocol.ts";

test("a group added to the table gets a code that reads back, and the saved keys stay", () => {
  const folder = tempFolder();
  const before = loadKeys({ dataFolder: folder, folder });
  expect(readCode("98-KXQ7-M2PD")).toBeUndefined();

  GROUPS.push({ id: "98", package: "group98-new", title: "New", tasks: [] });
  onTestFinished(() => void GROUPS.pop());
  const after = loadKeys({ dataFolder: folder, folder });
  const code = after.codes["98"];
  expect(after).toEqual({ secret: before.secret, codes: { ...before.codes, 98: code } });
  expect(loadKeys({ dataFolder: folder, folder })).toEqual(after);
  expect(readCode(code.toLowerCase().replaceAll("-", ""))).toBe(code);
  expect(groupIdOf(code)).toBe("98");
  expect(readCode("1 2345 6789")).toBe("1-2345-6789");
});
