/** Marks a function that is not written yet. Delete the call when you write it. */
export function todo(): never {
  const error = new Error("This function is not written yet. Replace its todo() with your code.");
  error.name = "Todo";
  throw error;
}
