// The code that signs the instructor's phone in. It works once, and not for long, as the room may have seen the terminal.
import { refusal } from "../errors.ts";
import { matches, randomCode } from "../lesson/keys.ts";
import { makeRateLimiter } from "./rate-limiter.ts";

export const SIGN_IN_MINUTES = 10;

export interface SignInCode {
  /** The one before it stops working. */
  make: () => string;
  /** Throws a refusal unless it is the code. */
  use: (typed: unknown, address: string) => void;
}

export function makeSignInCode(): SignInCode {
  const guesses = makeRateLimiter(10, 1 / 10);
  let live: { code: string; madeAt: number } | undefined;
  const bare = (text: unknown): string =>
    String(text)
      .toUpperCase()
      .replace(/[\s\p{Pd}]/gu, "");
  return {
    make() {
      live = { code: randomCode(), madeAt: Date.now() };
      return live.code;
    },
    use(typed, address) {
      if (!guesses.spend(address))
        throw refusal(429, "There have been too many wrong codes. Wait ten seconds.");
      if (
        !live ||
        Date.now() - live.madeAt > SIGN_IN_MINUTES * 60_000 ||
        !matches(bare(typed), bare(live.code))
      )
        throw refusal(
          403,
          "That code is wrong, used or out of date. For a new one, press Enter in the lesson's terminal.",
        );
      live = undefined;
    },
  };
}
