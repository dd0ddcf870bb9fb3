import { InvalidArgumentError, Option } from "commander";

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text: string): number => {
    const value = Number(text);
    if (/^\s*-?\d+\s*$/.test(text) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function fromOption(): Option {
  return new Option(
    "--from <path>",
    "use the code in another copy, or in one submission: a file, a folder or a zip",
  );
}

export function seedOption(): Option {
  return new Option("--seed <number>", "the same seed gives the same random numbers").argParser(
    wholeNumber(0, Number.MAX_SAFE_INTEGER),
  );
}

export function sizeOption(): Option {
  return new Option("--size <number>", "the board's width, 2 to 8").argParser(wholeNumber(2, 8)).default(4);
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
