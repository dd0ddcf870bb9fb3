import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { handIn } from "./drop.ts";
import { named } from "./dropped-files.ts";

/** A file picker that does what a drop does, for keyboard users. `teamKey` says whose the files are. */
export function AddFiles({ label, teamKey }: { label: string; teamKey?: string }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const onPicked = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    handIn(named(input.files ?? []), teamKey);
    // Otherwise the same file could not be picked again.
    input.value = "";
  };
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input ref={picker} type="file" multiple hidden onChange={onPicked} />
    </>
  );
}
