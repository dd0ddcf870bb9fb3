interface EngineParts {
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
}
