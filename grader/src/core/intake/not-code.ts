/** Files that are not code at all: what each is, how its first line shows that, and what to do. */
export const NOT_CODE: [what: string, firstLine: RegExp, advice: string][] = [
  [
    "a Git LFS pointer",
    /^version https:\/\/git-lfs\S*/,
    "Git LFS left this note in place of your code. Run git lfs pull, or copy the real file here.",
  ],
  [
    "rich text",
    /^\{\\rtf/,
    "TextEdit or WordPad saved it with its formatting (RTF). Copy the code into a code editor, and save it as plain text.",
  ],
  [
    "a web page",
    /^\s*<(!doctype|html)/i,
    "The page around the code was saved. Copy the code alone into a code editor, and save that.",
  ],
];
