/** A problem that the user can mend. It is shown with no stack trace, and the command exits with 2. */
export class UserError extends Error {
  override name = "UserError";
}

/** By name, since each command is bundled with its own copy of the class. */
export function isUserError(error: unknown): error is UserError {
  return error instanceof Error && error.name === "UserError";
}

/** What `action` gives, or nothing if it throws. It is for what we can do without. */
export function unlessThrown<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The computer's lack, and never the fault of the code that was to be run. */
export class NoMemoryError extends UserError {
  constructor() {
    super(
      "There is too little memory to start the sandbox. Close other programs, or lift the limit on address space (ulimit -v).",
    );
  }
}
