// Silent habits with operators, calls and statements.
import { declaredNames, isFunction } from "@class2048/sandbox/core";
import type { SilentHabit } from "./silent.ts";
import { calledName, EQUALITY, isBinary, isTest, nameOf } from "./tree-search.ts";

const ORDER = /^[<>]=?$/;
const WANT_ANSWERS = /^(some|every|filter|map|flatMap|find|findIndex|reduce)$/;
const FUNCTIONS =
  /^(random|rng|numBlanks|placeRandom|reset|isFull|getScore|move(Up|Down|Left|Right)|pop|shift|reverse)$/;

export const STATEMENT_HABITS: SilentHabit[] = [
  {
    mistake: "= in a test",
    hint: "One = stores a value, so $& changes what it was meant to test. To compare, write ===.",
    meant: (node, { text, parent }) => {
      if (node.type !== "AssignmentExpression" || node.operator !== "=") return false;
      // A loop may mean to store the result of a call and test it.
      const isAsked = isTest(node, parent)
        ? parent.type === "IfStatement" || /^(Literal|Identifier)$/.test(node.right.type)
        : parent.type === "ReturnStatement" && node.right.type === "Literal";
      return isAsked && `${text(node.left)} == ${text(node.right)}`;
    },
  },
  {
    mistake: "== in place of =",
    hint: "$& only compares, and the answer is thrown away. To store a value, write one =.",
    meant: (node, { text, parent }) =>
      parent.type === "ExpressionStatement" &&
      isBinary(node, /^===?$/) &&
      `${text(node.left)} = ${text(node.right)}`,
  },
  {
    mistake: "a result thrown away",
    hint: "$& works out a value, but stores it nowhere. To change a variable, assign to it, as in x = x + 1 or x += 1.",
    meant: (node, { text, parent }) =>
      (parent.type === "ExpressionStatement" || (parent.type === "ForStatement" && parent.update === node)) &&
      isBinary(node, /^[-+*/]$/) &&
      `${text(node.left)} = ${text(node)}`,
  },
  {
    mistake: "a ; after a condition",
    hint: "The ; straight after the ( ) ends the if or the loop, so the code below does not belong to it. No ; goes between the ) and the {.",
    meant: (node, { parent, code }) =>
      node.type === "EmptyStatement" &&
      /^(If|For|While)/.test(parent.type) &&
      (parent.type === "IfStatement" || /^\s*\{/.test(code.slice(node.end))) &&
      " ",
  },
  {
    mistake: "a chained comparison",
    hint: "$& works in Python. Here the first comparison gives true or false, and that is compared with the rest. Write two, joined by &&: a <= b && b < c.",
    meant: (node, { text }) => {
      const kind = isBinary(node, ORDER) ? ORDER : /^===?$/;
      if (!isBinary(node, kind) || !isBinary(node.left, kind) || node.left.start !== node.start) return false;
      return `(${text(node.left)} && ${text(node.left.right)} ${node.operator} ${text(node.right)})`;
    },
  },
  {
    mistake: "half a comparison",
    hint: "In $&, the number stands alone and is compared with nothing. Each side of || or && is a whole comparison: x === 1 || x === 2.",
    meant: (node, { text }) =>
      node.type === "LogicalExpression" &&
      isBinary(node.left, EQUALITY) &&
      node.right.type === "Literal" &&
      typeof node.right.value === "number" &&
      `${text(node.left)} ${node.operator} ${text(node.left.left)} ${node.left.operator} ${text(node.right)}`,
  },
  {
    mistake: "a reversed operator",
    hint: "In $&, the signs are the wrong way round, which means something else. They are written >=, !=, += and -=.",
    meant: (node, { text, parent }) => {
      if (node.type === "ArrowFunctionExpression")
        return isTest(node, parent) && text(node).replace("=>", ">=");
      const isReversed = node.type === "AssignmentExpression" && /^[^=]*=(\+|[-!] )/.test(text(node));
      return isReversed && text(node).replace(/=([-+!])/, "$1=");
    },
  },
  {
    mistake: "a call without brackets",
    hint: "$& without brackets is the function itself, which is not run. To call it, write $=.",
    meant: (node, { text, parent, code, path }) => {
      const name = nameOf(node) ?? "";
      const isUsed =
        /^(Binary|Unary)Expression|ExpressionStatement/.test(parent.type) ||
        (isTest(node, parent) && name !== "random");
      const isCheck = /typeof|undefined|null/.test(text(parent));
      return (
        FUNCTIONS.test(name) &&
        isUsed &&
        !isCheck &&
        !new RegExp(`(let|const|var) ${name}\\b`).test(code) &&
        `${text(node)}(${name === "isFull" ? path.find(isFunction)?.params.slice(0, 1).flatMap(declaredNames) : ""})`
      );
    },
  },
  {
    mistake: "random from another language",
    hint: "random takes no limit here, so $& still gives a fraction from 0 up to 1. Math.floor(random() * n) is a whole number below n.",
    meant: (node, { text }) =>
      node.type === "CallExpression" &&
      nameOf(node.callee) === "random" &&
      node.arguments.length > 0 &&
      `Math.floor(${text(node.callee)}() * (${text(node.arguments[node.arguments.length - 1])}))`,
  },
  {
    mistake: "// for division",
    hint: "// divides in Python, but here it starts a comment, so the division never happens. Write Math.floor(a / b).",
    mayBeMeant: true,
    meant: (node, { text, parent, code }) => {
      const isValue = /^(VariableDeclarator|AssignmentExpression|ReturnStatement)$/.test(parent.type);
      const divisor = isValue && /^\)? *\/\/ ?(\d+|\w+(?=;))/.exec(code.slice(node.end, node.end + 40))?.[1];
      return divisor && `Math.floor((${text(node)}) / ${divisor})`;
    },
  },
  {
    mistake: "whole-number division",
    hint: "Unlike in Java or C, $& keeps its fraction here: 3 / 2 is 1.5. Math.floor(x) rounds down.",
    mayBeMeant: true,
    meant: (node, { text, parent }) =>
      isBinary(node, /^\/$/) && parent.type !== "CallExpression" && `Math.floor(${text(node)})`,
  },
  {
    mistake: "a callback returns nothing",
    hint: "A function with { } gives back only what follows a return, so this answer is thrown away. Put return in front of it.",
    meant: (node, { text, parent, path }) => {
      const [call, callback] = path.slice(-3);
      if (node.type !== "ExpressionStatement" || parent.type !== "BlockStatement" || !callback) return false;
      const isAnswer = parent.body.at(-1) === node && !/Assignment|Update/.test(node.expression.type);
      return (
        isAnswer &&
        isFunction(callback) &&
        WANT_ANSWERS.test(calledName(call) ?? "") &&
        `return ${text(node)}`
      );
    },
  },
  {
    mistake: "return inside forEach",
    hint: "A return inside forEach ends only that one turn, and its value is thrown away. To leave your function from a loop, use for or for…of.",
    marks: "ReturnStatement",
    meant: (node, { text }) => {
      const call = node.type === "ExpressionStatement" ? node.expression : node;
      if (call === node || call.type !== "CallExpression" || calledName(call) !== "forEach") return false;
      const [callback = call] = call.arguments;
      if (call.callee.type !== "MemberExpression" || !isFunction(callback)) return false;
      const [item = "$item", index = ""] = callback.params.map(text);
      const body = text(callback.body).replace(
        /([\w.[\]]+)\.forEach\(\(?(\w+)(?:, *(\w+))?\)? *=> *(\{.*\})\);?/s,
        "for (const [$3, $2] of $1.entries()) $4",
      );
      return (
        /\breturn [^;]/.test(body) &&
        `for (const [${index}, ${item}] of ${text(call.callee.object)}.entries()) ${body}`
      );
    },
  },
  {
    mistake: "a nested function",
    hint: "This function is declared inside another one, and nothing calls it, so its code never runs. Write the code directly in the outer function, without a second header.",
    meant: (node, { text, path, code }) => {
      const outer = path.findLast(isFunction);
      if (node.type !== "FunctionDeclaration" || !node.id || outer?.body.type !== "BlockStatement")
        return false;
      if (outer.body.body.some((each) => !/^(FunctionDeclaration|EmptyStatement)$/.test(each.type)))
        return false;
      const isUnused = code.slice(outer.body.start, outer.body.end).split(node.id.name).length === 2;
      return isUnused && `return (${text(node)}).call(this, ${outer.params.flatMap(declaredNames)});`;
    },
  },
  {
    mistake: "a forgotten this.",
    hint: "This declares a new variable, which is gone when the method ends. The game's own field is set with this. in front, and no let or const.",
    mayBeMeant: true,
    meant: (node, { text, path }) =>
      path.some(({ type }) => type === "ClassBody") &&
      node.type === "VariableDeclaration" &&
      /^\w+ (board|score) *=/.test(text(node)) &&
      text(node).replace(/(\w+) *=/, "$1 = this.$1 ="),
  },
];
