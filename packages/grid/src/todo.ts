/** Marks code that is not written yet. In an outline, `gap` says what goes in its place. */
export function todo(gap?: string): never {
  const error = new Error(
    gap
      ? `This gap is not filled yet: ${gap}`
      : "This function is not written yet. Replace its todo() with your code.",
  );
  error.name = "Todo";
  throw error;
}
