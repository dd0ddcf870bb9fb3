/** The array behind each watcher that watch.ts has made. */
export const originals = new WeakMap<object, unknown[]>();

export function original<Value>(value: Value): Value {
  return (originals.get(value as object) ?? value) as Value;
}
