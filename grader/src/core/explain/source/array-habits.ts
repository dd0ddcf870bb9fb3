// Silent habits with arrays and their cells.
import { nearestName } from "@class2048/common/words";
import { describeCall } from "../words.ts";
import type { SilentHabit } from "./silent.ts";
import { EQUALITY, isBinary, isItem, memberName } from "./tree-search.ts";

const FOR_IN = /(for *\(\w+ \w+) in (\w)/g;

export const ARRAY_HABITS: SilentHabit[] = [
  {
    mistake: "a comma between indexes",
    hint: "$& is not a cell here: the comma throws the first index away, which leaves a whole row. Each index has its own brackets: [row][col].",
    // A grid that has been made to hold itself overflows the stack when it is compared or printed.
    message: (_, { lead }) =>
      lead.fault === "recursion" ? `${describeCall(lead.given)} could not finish` : "",
    meant: (node, { text }) =>
      node.type === "MemberExpression" &&
      node.property.type === "SequenceExpression" &&
      `${text(node.object)}[${node.property.expressions.map(text).join("][")}]`,
  },
  {
    mistake: "length misnamed",
    hint: "An array has no such property, so $& is undefined, and no error says so. Here it is called length.",
    meant: (node, { text, parent }) => {
      const name = memberName(node) ?? "length";
      const isLike =
        name !== "length" &&
        (/^(size|len|count|width|height|rows|cols)$/i.test(name) || nearestName(name, ["length"]));
      const isRead =
        !("callee" in parent && parent.callee === node) &&
        !(parent.type === "AssignmentExpression" && parent.left === node);
      return (
        isLike &&
        isRead &&
        node.type === "MemberExpression" &&
        node.object.type !== "ThisExpression" &&
        `((it) => Array.isArray(it) ? it.length : it.${name})(${text(node.object)})`
      );
    },
  },
  {
    mistake: "an empty cell is 0",
    hint: "No cell holds $&. Every cell is a number, and an empty one is 0: the dot is only how it is drawn.",
    meant: (node, { text, parent, code }) =>
      !/\b(join|split|String|toString)\(/.test(code) &&
      (isBinary(parent, EQUALITY) ||
        (parent.type === "AssignmentExpression" && parent.left.type === "MemberExpression")) &&
      /^["'][ ._0-]?["']$/.test(text(node)) &&
      "0",
  },
  {
    mistake: "an empty cell is 0",
    hint: "An empty cell is not $&. Every cell is a number, and an empty one is 0.",
    mayBeMeant: true,
    meant: (node, { text, parent }) =>
      (isBinary(parent, EQUALITY) || parent.type === "AssignmentExpression") &&
      /^(null|undefined)$/.test(text(node)) &&
      "0",
  },
  {
    mistake: "a negative index",
    hint: "In Python, $& counts from the end. Here a negative index is outside the array, whose last item is at length - 1.",
    meant: (node, { text, parent }) =>
      isItem(parent) &&
      parent.property === node &&
      node.type === "UnaryExpression" &&
      node.operator === "-" &&
      `${text(parent.object)}.length ${text(node)}`,
  },
  {
    mistake: "a negative index",
    hint: "This $& ends up as an index. In Python that counts from the end, but here it is outside the array, whose last item is at length - 1.",
    mayBeMeant: true,
    meant: (node, { text, parent, code }) =>
      parent.type === "VariableDeclarator" &&
      text(node) === "-1" &&
      code.includes(`[${text(parent.id)}]`) &&
      `${code.includes("this.board") ? "this.board" : "grid"}.length - 1`,
  },
  {
    mistake: "for…in for the items",
    hint: "Unlike in Python, for…in gives the indexes, as text, and not the items. For the items, write for (const item of items).",
    mayBeMeant: true,
    meant: (node, { text }) => node.type === "ForInStatement" && text(node).replaceAll(FOR_IN, "$1 of $2"),
  },
  {
    mistake: "for…in gives text",
    hint: 'for…in gives the indexes as text, so "0" + 1 is "01", and "0" is not === 0. For numbers, count: for (let i = 0; i < n; i++).',
    meant: (node, { text }) =>
      node.type === "ForInStatement" &&
      !text(node.body).includes(`in ${text(node.left).split(" ").at(-1)})`) &&
      text(node).replace(/\bin ([^)]*)/, "of Object.keys($1).map(Number)"),
  },
  {
    mistake: "Python's in",
    hint: "Here $& asks whether there is such an index, not such an item as in Python. For an item, write items.includes(x).",
    mayBeMeant: true,
    meant: (node, { text }) => isBinary(node, /^in$/) && `${text(node.right)}.includes(${text(node.left)})`,
  },
  {
    mistake: "a Python swap",
    hint: "$& swaps in Python, but here the commas make separate steps of it. Put square brackets around each side: [a, b] = [b, a].",
    meant: (node, { text, parent }) =>
      parent.type === "ExpressionStatement" &&
      node.type === "SequenceExpression" &&
      /Identifier|Member/.test(node.expressions[0].type) &&
      `;[${text(node).replace("=", "] = [")}]`,
  },
  {
    mistake: "arithmetic on arrays",
    hint: "Python repeats and joins lists with * and +, but here $& gives a number or text. Use Array(n).fill(x) to repeat, and a.concat(b) to join.",
    meant: (node, { text }) => {
      if (
        !isBinary(node, /^[*+]$/) ||
        ![node.left, node.right].some(
          (side) => side.type === "ArrayExpression" || /^(new )?Array\(/.test(text(side)),
        )
      )
        return false;
      return node.operator === "+"
        ? `[].concat(${text(node.left)}, ${text(node.right)})`
        : `Array(${text(node.right)}).fill(${text(node.left)}).flat()`;
    },
  },
  {
    mistake: "arrays compared with ==",
    hint: "Unlike in Python, $& asks whether both are the very same array, and not whether their items are equal. Compare the length, or item by item.",
    meant: (node, { text }) =>
      isBinary(node, EQUALITY) &&
      node.right.type === "ArrayExpression" &&
      `String(${text(node.left)}) ${node.operator} String(${text(node.right)})`,
  },
];
