// Makes a copy of a program that tells guest/steps.ts about each statement and test as it runs.
import type { AnyNode } from "acorn";
import MagicString from "magic-string";
import { isStep, surround } from "./add-markers.ts";
import { type Program, withCode } from "./compile.ts";
import { declaredNames, isFunction, variablesAt, walk } from "./tree.ts";

/** A place in the original code that a recording refers to by number. */
export interface Site {
  file: string;
  node: AnyNode;
  /** The nodes around it, the nearest last. */
  path: AnyNode[];
  kind: "statement" | "test" | "return";
}

const SIMPLE = /^(Expression|Break|Continue|Throw|Switch|Return)Statement|^VariableDeclaration/;

function isStandIn(node: AnyNode): boolean {
  return isFunction(node) && node.params.flatMap(declaredNames).includes("$args");
}

function record(code: MagicString, tree: AnyNode, addSite: (site: Omit<Site, "file">) => number): void {
  let standInEnd = 0;
  walk(tree, (node, path) => {
    const parent = path.at(-1);
    if (node.start < standInEnd) return;
    if (isStandIn(node)) standInEnd = node.end;
    if (!parent || !path.some(isFunction)) return;
    const site = (kind: Site["kind"], of: AnyNode = node): number =>
      addSite({ node: of, path: path.slice(0, of === node ? undefined : -1), kind });
    const step = (id: number): string =>
      `$t.step(${id})&&$t.see({${variablesAt(node, path).map((name) => `"${name}":()=>${name}`)}})`;

    if (isFunction(parent) && parent.body === node) {
      // A derived class has no `this` until it has called super().
      const enter = `$t.enter(${path.some((each) => "superClass" in each && each.superClass) ? "" : "this"});try{`;
      if (node.type === "BlockStatement")
        code.appendLeft(node.start + 1, enter).prependRight(node.end - 1, "}finally{$t.leave()}");
      return;
    }
    if ((parent.type === "ForOfStatement" || parent.type === "ForInStatement") && parent.body === node)
      surround(code, node, `{${step(site("statement", parent))};`, "}");
    if (isStep(node, parent) && SIMPLE.test(node.type)) {
      const id = site(node.type === "ReturnStatement" ? "return" : "statement");
      if (node.type === "VariableDeclaration") surround(code, node, `${step(id)};`);
      else surround(code, node, `{${step(id)};`, "}");
    }
    if (node.type === "ForStatement" && node.init && isStep(node, parent)) {
      const id = addSite({ node: node.init, path: [...path, node], kind: "statement" });
      surround(code, node, `{${step(id)};`, "}");
    }
    if (parent.type === "ReturnStatement") surround(code, node, " $t.result((", "))");
    if (parent.type === "ForStatement" && parent.update === node) surround(code, node, "$t.end(),");
    if ("test" in parent && parent.test === node && !/^(SwitchCase|Conditional)/.test(parent.type))
      surround(code, node, `${step(site("test"))},$t.result((`, "))");
  });
}

/** Throws for the rare code that cannot be recorded. */
export function withRecording(program: Program): { program: Program; sites: Site[] } {
  const sites: Site[] = [];
  const recorded = withCode(program, (file, { code, tree }) => {
    const edited = new MagicString(code);
    record(edited, tree, (site) => sites.push({ ...site, file }) - 1);
    return edited.toString();
  });
  return { program: recorded, sites };
}
