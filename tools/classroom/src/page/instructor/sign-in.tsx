import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../ask.ts";

export function SignIn(): VNode {
  const [code, setCode] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const submit = (event: Event): void => {
    event.preventDefault();
    ask("sign-in", { code }).then(
      () => location.reload(),
      ({ message }) => setRefusal(message),
    );
  };
  return (
    <form onSubmit={submit}>
      <h1>For the instructor</h1>
      <label class="column">
        The code in the lesson's terminal
        <input
          value={code}
          autocomplete="one-time-code"
          autocapitalize="characters"
          spellcheck={false}
          onInput={({ currentTarget }) => setCode(currentTarget.value)}
        />
      </label>
      <button type="submit" class="main">
        Sign in
      </button>
      <p role="alert">{refusal}</p>
    </form>
  );
}
