import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  /** The team that a file dropped on it goes to. */
  teamKey?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A dialog that fills the projector. It is named by the Heading inside it. */
export function FullScreen({ teamKey, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="details" aria-labelledby="details-title" data-key={teamKey} onClose={onClose}>
      {children}
    </dialog>
  );
}

interface HeadingProps {
  title: string;
  note?: string;
  /** Buttons, which go before Close. */
  children?: ComponentChildren;
}

export function Heading({ title, note, children }: HeadingProps): VNode {
  return (
    <header class="spread">
      <h2 id="details-title">
        {title} <small>{note}</small>
      </h2>
      {children}
      <button type="button" onClick={({ currentTarget }) => currentTarget.closest("dialog")?.close()}>
        Close
      </button>
    </header>
  );
}
