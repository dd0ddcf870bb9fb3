// Starts a page so that it goes on working under a browser's translator.
import { type ComponentChildren, Fragment, h, options, render, type VNode } from "preact";

const CODE = ["pre", "code"];
/** No element may stand in these, and a `font` is the wrapper itself. */
const TEXT_ONLY = ["font", "option", "textarea", "title", "text"];

/** A translator swaps text nodes for its own, which Preact cannot update or remove. An element around each, it can. */
function Text({ text }: { text: string | number }): VNode {
  return h("font", { key: text, style: "display: contents" }, text);
}

function wrapped(children: ComponentChildren): ComponentChildren {
  if (Array.isArray(children)) return children.map(wrapped);
  const isText = typeof children === "number" || (typeof children === "string" && children !== "");
  return isText ? <Text text={children} /> : children;
}

export function showPage(page: VNode): void {
  options.vnode = (node) => {
    const props = node.props as { children?: ComponentChildren; translate?: unknown };
    if (typeof node.type === "string" ? !TEXT_ONLY.includes(node.type) : node.type === Fragment)
      props.children = wrapped(props.children);
    // Preact sets the property, for which "no" would count as true.
    if (CODE.some((type) => type === node.type) || props.translate === "no") props.translate = false;
  };
  const root = document.getElementById("page") as HTMLElement;
  root.replaceChildren();
  render(page, root);
}
