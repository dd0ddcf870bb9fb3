import type { VNode } from "preact";

export function Logo(): VNode {
  return (
    <h1 class="logo">
      Our <span>2048</span>
    </h1>
  );
}
