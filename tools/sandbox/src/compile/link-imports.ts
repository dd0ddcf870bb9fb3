// Rewrites `import` and `export` as calls of ../modules.ts, since the engine's own modules can be run only once.
import type { AnyNode, Program as Tree } from "acorn";
import type MagicString from "magic-string";
import { isReference, replaceReference, scopeOf, variablesOf } from "./scopes.ts";
import { GAP, lineBreaksIn, lineOf, walk } from "./tree.ts";

const DEFAULT = new RegExp(`export${GAP}default`, "y");
const FUNCTION = new RegExp(`(?:async${GAP})?function${GAP}\\*?`, "y");

function nameOf(node: AnyNode): string {
  return node.type === "Literal" ? String(node.value) : "name" in node ? node.name : "";
}

function propertyOf(object: string, name: AnyNode): string {
  return name.type === "Identifier" ? `${object}.${name.name}` : `${object}[${JSON.stringify(nameOf(name))}]`;
}

/** No line moves: the links go in a function `$link`, after the last line. */
export function linkImports(code: MagicString, tree: Tree): void {
  const objects: string[] = [];
  const links: string[] = [];
  /** What stands for each imported name. */
  const imported = new Map<string, string>();
  const exported: [name: string, value: string][] = [];
  const replace = (start: number, end: number, text: string): void =>
    void code.update(start, end, text + lineBreaksIn(code.original.slice(start, end)));
  const endOf = (pattern: RegExp, start: number): number => {
    pattern.lastIndex = start;
    return start + (pattern.exec(code.original)?.[0].length ?? 0);
  };

  for (const node of tree.body) {
    const object = `$import${objects.length}`;
    if ("source" in node && node.source) {
      objects.push(object);
      links.push(`${object} = $links.import(${node.source.raw}, ${lineOf(node)});`);
    }
    if (node.type === "ImportDeclaration") {
      for (const each of node.specifiers) {
        const unnamed = each.type === "ImportDefaultSpecifier" ? `${object}.default` : object;
        imported.set(each.local.name, "imported" in each ? propertyOf(object, each.imported) : unnamed);
      }
    } else if (node.type === "ExportAllDeclaration") {
      if (node.exported) exported.push([nameOf(node.exported), object]);
      else links.push(`$links.exportAll(${object});`);
    } else if (node.type === "ExportNamedDeclaration") {
      for (const { local, exported: name } of node.specifiers)
        exported.push([nameOf(name), node.source ? propertyOf(object, local) : nameOf(local)]);
      for (const name of variablesOf(node)) exported.push([name, name]);
    } else if (node.type === "ExportDefaultDeclaration") {
      const [name] = variablesOf(node);
      const isHoisted = node.declaration.type === "FunctionDeclaration";
      exported.push(["default", name ?? "$default"]);
      replace(node.start, endOf(DEFAULT, node.start), name || isHoisted ? "" : "const $default =");
      if (!name && isHoisted) code.appendLeft(endOf(FUNCTION, node.declaration.start), " $default");
      else if (!name) code.appendLeft(node.end, ";");
      continue;
    } else continue;
    if ("declaration" in node && node.declaration) replace(node.start, node.declaration.start, "");
    else replace(node.start, node.end, ";");
  }

  walk(tree, (node, path) => {
    if (node.type === "MetaProperty" && node.meta.name === "import") replace(node.start, node.end, "$meta");
    const property = node.type === "Identifier" && imported.get(node.name);
    const parent = path[path.length - 1];
    if (!property || !isReference(node, parent) || /Specifier|^ExportAll|^ImportAttr/.test(parent.type))
      return;
    if (scopeOf({ node, path }) < 0) replaceReference(code, { node, path }, property);
  });
  for (const [name, value] of exported)
    links.push(`$links.export(${JSON.stringify(name)}, () => ${imported.get(value) ?? value});`);
  code.append(
    `\n${objects.map((each) => `var ${each};`).join("")}function $link($links) {${links.join("")}}`,
  );
}

/** A script whose value is a `Body`. A file may declare its own `exports`, `require` or `module`. */
export function bodyScript(code: string): string {
  return `"use strict"; (exports, require, module) => function* ($turns, $meta = {}) { yield $link; ${code}\n}`;
}
