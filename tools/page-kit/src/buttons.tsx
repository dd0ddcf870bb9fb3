import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

const ASKING_MS = 4000;

/** Calls `action` once `isOn` has held for this long. The wait starts again when an input changes. */
export function useTimeout(isOn: boolean, ms: number, action: () => void, inputs: unknown[] = []): void {
  useEffect(() => {
    const timer = isOn ? setTimeout(action, ms) : undefined;
    return () => clearTimeout(timer);
  }, [isOn, ...inputs]);
}

interface Props {
  label: string;
  /** Shown after the first press. Without it, one press is enough. */
  question?: string;
  onConfirm: () => void;
}

/** Takes two presses. The first is forgotten after a while, since on a touch screen the button may never lose focus. */
export function ConfirmButton({ label, question, onConfirm }: Props): VNode {
  const [isAsking, setAsking] = useState(false);
  useTimeout(isAsking, ASKING_MS, () => setAsking(false));
  const press = ({ detail: clicks }: MouseEvent): void => {
    // A double click is one press, made before the question could be read.
    if (clicks > 1 && question !== undefined) return;
    const mustAsk = !isAsking && question !== undefined;
    setAsking(mustAsk);
    if (!mustAsk) onConfirm();
  };
  return (
    <button type="button" onClick={press} onBlur={() => setAsking(false)} aria-live="polite">
      {(isAsking && question) || label}
    </button>
  );
}

export function PickFiles({ label, onPick }: { label: string; onPick: (files: File[]) => void }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.length) onPick([...input.files]);
    // Otherwise the same file could not be picked again.
    input.value = "";
  };
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input ref={picker} type="file" multiple hidden onChange={onChange} />
    </>
  );
}
