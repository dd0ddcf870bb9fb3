/** JavaScript made from a student's file. */
export interface Compiled {
  code: string;
  /** The student's line for each line of the code, where they are not the same. */
  lines?: number[];
}

export interface EngineParts {
  /** QuickJS with its work counter (see meter.ts). */
  wasmModule: WebAssembly.Module;
  /** guest/main.ts as one script. */
  guestCode: string;
}

/** All that the sandbox needs from Node or a browser. */
export interface Host {
  loadEngine: () => Promise<EngineParts>;
  /** For a host whose own stack has room for deeper recursion than a browser's. */
  stackBytes?: number;
  /** For the rare TypeScript that the portable compiler cannot take. It gives nothing for a file that is wrong. */
  fullCompiler?: (text: string) => Promise<Compiled | undefined>;
}
