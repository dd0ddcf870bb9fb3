const STRING_OR_SPACING =
  /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`)|\/\/[^\n]*|\/\*.*?(?:\*\/|$)|\s+/gs;

/** The code without its spacing and comments, for comparing. */
export function bareCode(text: string): string {
  return text.replace(STRING_OR_SPACING, "$1");
}
