import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { lastCode } from "./membership.ts";

interface Props {
  task: string;
  button: string;
  onCode: (typed: string) => void;
}

export function CodeForm({ task, button, onCode }: Props): VNode {
  const [typed, setTyped] = useState(() => lastCode(task));
  const submit = (event: Event): void => {
    event.preventDefault();
    onCode(typed);
  };
  return (
    <>
      <form onSubmit={submit}>
        <label>
          The code on your slip
          <input
            value={typed}
            size={13}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <button type="submit" class="main">
          {button}
        </button>
      </form>
      <p class="quiet">
        From then on your code, boards and notes are saved as you type. Your team and your instructor can see
        them, and which help you open.
      </p>
    </>
  );
}
