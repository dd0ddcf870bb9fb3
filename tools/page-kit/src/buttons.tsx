import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

const ASKING_MS = 4000;

interface Props {
  label: string;
  /** Shown after the first press. Without it, one press is enough. */
  question?: string;
  onConfirm: () => void;
}

/** Takes two presses. The first is forgotten after a while, since on a touch screen the button may never lose focus. */
export function ConfirmButton({ label, question, onConfirm }: Props): VNode {
  const [isAsking, setAsking] = useState(false);
  useEffect(() => {
    if (!isAsking) return;
    const timer = setTimeout(() => setAsking(false), ASKING_MS);
    return () => clearTimeout(timer);
  }, [isAsking]);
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
