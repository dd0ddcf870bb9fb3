import type { VNode } from "preact";

interface Props<Name> {
  label: string;
  names: readonly Name[];
  chosen: Name;
  onChoose: (name: Name) => void;
}

/** The row of buttons at the top of a pane. */
export function Choices<Name extends string>({ label, names, chosen, onChoose }: Props<Name>): VNode {
  return (
    <nav class="tabs" aria-label={label}>
      {names.map((name) => (
        <button key={name} type="button" aria-pressed={name === chosen} onClick={() => onChoose(name)}>
          {name}
        </button>
      ))}
    </nav>
  );
}
