// Makes QuickJS count its own work, so that a budget covers built-ins too and needs no clock.
// Each turn of each loop in the WebAssembly code takes one from the exported global `fuel`, and below zero it traps.

const SECTION = { global: 6, export: 7, code: 10 };
const OP = { loop: 0x03, branchTable: 0x0e, prefixed: 0xfc };
const PREFIXED = { memoryCopy: 10, memoryFill: 11 };
/** QuickJS has one global, its stack pointer. These two are added after it. */
const [FUEL, LENGTH] = [1, 2];

const get = (global: number): number[] => [0x23, global];
const set = (global: number): number[] => [0x24, global];
const constant = (value: number): number[] => [0x41, value];
const [SUBTRACT, SHIFT_RIGHT] = [0x6b, 0x76];
/** i32.lt_s, and an `if` that holds `unreachable`. */
const TRAP_IF_LESS = [0x48, 0x04, 0x40, 0, 0x0b];
/** fuel -= amount; if (fuel < 0) trap; */
const spend = (...amount: number[]): number[] =>
  [get(FUEL), amount, SUBTRACT, set(FUEL), get(FUEL), constant(0), TRAP_IF_LESS].flat();
const SPEND_ONE = spend(...constant(1));
/** Copying or filling costs one for each 32 bytes. The length is on top of the stack, and is put back. */
const SPEND_LENGTH = [...set(LENGTH), ...spend(...get(LENGTH), ...constant(5), SHIFT_RIGHT), ...get(LENGTH)];

/** A mutable i32 that starts at its highest value. */
const NEW_GLOBAL = [0x7f, 1, 0x41, 0xff, 0xff, 0xff, 0xff, 0x07, 0x0b];
const FUEL_EXPORT = [4, ...Buffer.from("fuel"), 3, FUEL];

/** How many variable-length numbers follow each opcode. Floats are written out, in 4 and 8 bytes. */
const OPERANDS = new Uint8Array(256)
  .fill(1, 0x02, 0x05)
  .fill(1, 0x0c, 0x0f)
  .fill(1, 0x20, 0x27)
  .fill(2, 0x28, 0x3f)
  .fill(1, 0x3f, 0x43)
  .fill(1, 0x10, 0x11)
  .fill(2, 0x11, 0x12);
const FLOAT_BYTES = new Uint8Array(256).fill(4, 0x43, 0x44).fill(8, 0x44, 0x45);

interface Reader {
  bytes: Uint8Array;
  at: number;
}

function readNumber(reader: Reader): number {
  let value = 0;
  for (let shift = 0; ; shift += 7) {
    const byte = reader.bytes[reader.at++];
    value |= (byte & 0x7f) << shift;
    if (!(byte & 0x80)) return value;
  }
}

function readSized(reader: Reader): Uint8Array {
  const size = readNumber(reader);
  reader.at += size;
  return reader.bytes.subarray(reader.at - size, reader.at);
}

function numberBytes(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...numberBytes(value >>> 7)];
}

function sized(parts: Uint8Array[]): Uint8Array {
  const size = parts.reduce((sum, part) => sum + part.length, 0);
  return Buffer.concat([Uint8Array.from(numberBytes(size)), ...parts]);
}

function meterFunction(bytes: Uint8Array): Uint8Array {
  const reader = { bytes, at: 0 };
  const parts: Uint8Array[] = [];
  let copied = 0;
  const insert = (at: number, code: number[]): void => {
    parts.push(bytes.subarray(copied, at), Uint8Array.from(code));
    copied = at;
  };
  const skipNumbers = (amount: number): void => {
    for (let left = amount; left > 0; left--) readNumber(reader);
  };
  // The locals come first, each as a count and a type.
  skipNumbers(2 * readNumber(reader));
  while (reader.at < bytes.length) {
    const start = reader.at++;
    const op = bytes[start];
    reader.at += FLOAT_BYTES[op];
    if (op === OP.branchTable) skipNumbers(readNumber(reader));
    skipNumbers(OPERANDS[op]);
    if (op === OP.loop) insert(reader.at, SPEND_ONE);
    if (op !== OP.prefixed) continue;
    const kind = readNumber(reader);
    if (kind !== PREFIXED.memoryCopy && kind !== PREFIXED.memoryFill) continue;
    insert(start, SPEND_LENGTH);
    skipNumbers(kind === PREFIXED.memoryCopy ? 2 : 1);
  }
  return sized([...parts, bytes.subarray(copied)]);
}

function meterSection(id: number, bytes: Uint8Array): Uint8Array[] {
  const reader = { bytes, at: 0 };
  const count = readNumber(reader);
  const withItems = (items: number[][]): Uint8Array[] => [
    Uint8Array.from(numberBytes(count + items.length)),
    bytes.subarray(reader.at),
    Uint8Array.from(items.flat()),
  ];
  if (id === SECTION.global) return withItems([NEW_GLOBAL, NEW_GLOBAL]);
  if (id === SECTION.export) return withItems([FUEL_EXPORT]);
  if (id !== SECTION.code) return [bytes];
  return [
    bytes.subarray(0, reader.at),
    ...Array.from({ length: count }, () => meterFunction(readSized(reader))),
  ];
}

/** Knows only the instructions that this build of QuickJS uses. With others, the result will not compile. */
export function addMeter(wasm: Uint8Array): Uint8Array {
  const reader = { bytes: wasm, at: 8 };
  const parts = [wasm.subarray(0, reader.at)];
  while (reader.at < wasm.length) {
    const id = readNumber(reader);
    parts.push(Uint8Array.of(id), sized(meterSection(id, readSized(reader))));
  }
  return Buffer.concat(parts);
}
