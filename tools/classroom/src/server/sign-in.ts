// The secret goes from a file that only the instructor can read into a cookie, by a form that is never shown.
import { join } from "node:path";
import { writeAtomically } from "@class2048/common";
import type { Lesson } from "../lesson/lesson.ts";
import { LOOPBACK } from "./addresses.ts";

export const SIGN_IN_PATH = "/sign-in";

export function writeKeyFile({ lessonConfig, keys }: Lesson, port: number): string {
  const path = join(lessonConfig.dataFolder, "instructor.html");
  const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Opening the projector page</title>
<form method="post" action="http://${LOOPBACK}:${port}${SIGN_IN_PATH}">
  <input type="hidden" name="secret" value="${keys.secret}">
  <button>Open the projector page</button>
</form>
<script>document.forms[0].submit();</script>
`;
  writeAtomically(path, page, 0o600);
  return path;
}
