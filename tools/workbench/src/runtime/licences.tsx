import type { VNode } from "preact";
import { runtime } from "./embedded.ts";

export function Licences(): VNode {
  return (
    <details class="licences quiet">
      <summary>Made with class2048. Licences</summary>
      <pre>{runtime.licences}</pre>
    </details>
  );
}
