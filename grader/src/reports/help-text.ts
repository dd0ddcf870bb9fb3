// A step of help in a terminal. Its Markdown is kept, but for fences and line breaks.
import { printable, wrap } from "@class2048/common";
import { lexer, type Token, type Tokens } from "marked";

function linesOf(token: Token, width: number): string[] {
  if (token.type === "paragraph") return wrap(token.raw, width);
  if (token.type === "code") {
    const lines = token.text.split("\n").map((line: string) => `    ${line}`.trimEnd());
    return token.lang === "board" ? ["On this board:", "", ...lines] : lines;
  }
  if (token.type !== "list") return token.raw.trimEnd().split("\n");
  return token.items.flatMap(({ text }: Tokens.ListItem, at: number) => {
    const marker = token.ordered ? `${Number(token.start) + at}. ` : "- ";
    return wrap(text, width - marker.length).map(
      (line, row) => (row ? "" : marker).padEnd(marker.length) + line,
    );
  });
}

export function helpLines(markdown: string, width: number): string[] {
  return lexer(markdown)
    .filter(({ type }) => type !== "space")
    .flatMap((token) => [...linesOf(token, width), ""])
    .map(printable);
}
