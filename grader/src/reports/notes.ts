// The lines of the notes file as it is handed out. Every other line is the students', whatever it looks like.
const HEADINGS = ["# Notes", "## Who we are", "## Approaches we tried", "## Difficulties we met"];
const PROMPTS = [
  "<!-- For the note-taker. Your instructor reads this beside your group's result. -->",
  "<!-- Who wrote the code, who took notes, and who else took part? -->",
  "<!-- Include those that you gave up on, and why. -->",
  "<!-- Which board broke your code? How did you find out? -->",
];

/** Nothing, if the students have added nothing. */
export function writtenNotes(notes: string = ""): string {
  const lines = notes.split("\n").filter((line) => !PROMPTS.includes(line.trim()));
  if (lines.every((line) => line.trim() === "" || HEADINGS.includes(line.trim()))) return "";
  return lines
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
