// The code blocks of a step of help, which can be run or put in the editor.
import { unlessThrown } from "@class2048/common/user-error";
import { type Grid, parseGrid } from "@class2048/grid";
import { lexer, type Token, type Tokens } from "marked";

/** Step 1's small problem, and the board to run it on. */
export interface HelpExample {
  code: string;
  grid: Grid;
}

const CODE = /^(ts|typescript|js|javascript)\b/i;
const BOARD = /^board\b/i;

function blockIn(tokens: Token[], language: RegExp): Tokens.Code | undefined {
  return tokens.find(
    (token): token is Tokens.Code => token.type === "code" && language.test(token.lang ?? ""),
  );
}

export function codeIn(markdown: string): string | undefined {
  return blockIn(lexer(markdown), CODE)?.text;
}

/** `before` and `after` are the Markdown around the code, less the board. */
export function exampleIn(
  markdown: string,
): { example: HelpExample; before: string; after: string } | undefined {
  const tokens = lexer(markdown);
  const [code, board] = [CODE, BOARD].map((language) => blockIn(tokens, language));
  const grid = board && unlessThrown(() => parseGrid(board.text));
  if (!code || !grid) return undefined;
  const texts = tokens.map((token) => (token === board ? "" : token.raw));
  const at = tokens.indexOf(code);
  return {
    example: { code: code.text, grid },
    before: texts.slice(0, at).join(""),
    after: texts.slice(at + 1).join(""),
  };
}
