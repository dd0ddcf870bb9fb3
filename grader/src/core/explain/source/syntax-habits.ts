// What other languages allow and TypeScript cannot read. No pattern here may match right code.
import { TYPOGRAPHY } from "./damage.ts";
import type { Pattern } from "./patterns.ts";

const TYPE = String.raw`(?:int|long|short|float|double|char|bool|boolean|void|auto|unsigned|size_t|string|number|String|Integer|Boolean|Grid|Random|(?:std::)?(?:vector|\w*List)\s*<[\w<>[\]:, ]*>)(?:\s*\[\w*\])*`;
const NAME = String.raw`(?!(?:as|in|of|extends|implements|from|satisfies)\b)[A-Za-z_]\w*`;
const TYPED = String.raw`\b${TYPE}(?:[&*]*\s+[&*]*|(?<=[\]>]))(${NAME})`;
const AFTER_VALUE = String.raw`(?<=[\w)\]"']\s+|[)\]])(?<!\b(?:let|const|var|function|return)\s+)`;

export const FUNCTION_FORM = "function name(row: number[]): number { … }";
export const COUNTING_LOOP = "for (let i = 0; i < n; i++) { … }";
export const NO_SIZED_ARRAY =
  "An array is not made by its type and size here, as in Java or C. Start with [] and push to it, or use Array(n).fill(0) for one row. Each row needs an array of its own.";
export const PRINTING = "Here, print with console.log(x).";
export const ELSE_IF = "Here it is two words: else if (…) { … }";

function pattern(...parts: string[]): RegExp {
  return new RegExp(parts.join(""));
}

export const SYNTAX_HABITS: Pattern[] = [
  [
    "# for a comment",
    /#\s*(include|define|pragma)\b/,
    "$& is C or C++. Nothing has to be included here, and a constant is written const N = 4;",
  ],
  [
    "# for a comment",
    /(?<![.\w])#(?![A-Za-z_]\w*\s*[=(:;])/,
    "# starts a comment in Python. Here a comment starts with //.",
  ],
  [
    "a Python docstring",
    /"""|'''/,
    "Three quotes make a docstring in Python. Here a long comment goes between /* and */.",
  ],
  ...TYPOGRAPHY,
  [
    "another language's import",
    /^\s*(import\s+(java\S*|\w+(\s+as\s+\w+)?;?(?=\s*$))|from\s+\w+\s+import\b|using\s+\w+|package\s+\w+)/,
    "That brings in a library in another language. Delete the line: arrays, Math and console need no import here.",
  ],
  [
    "def for a function",
    /\bdef\s+\w+/,
    `def is Python. Here a function is written ${FUNCTION_FORM}, and a method the same without the word function.`,
  ],
  [
    "a Java or C function header",
    pattern(String.raw`(?:\b(?:public|private|static)\s+)*`, TYPED, String.raw`(?=\s*\()`),
    `Java and C put the type before a function's name. Here it comes last: ${FUNCTION_FORM}. A method is the same without the word function.`,
  ],
  [
    "a Java or C function header",
    /\b(public|private|static)\s+(function|class)\b/,
    "$1 does not go there. Outside a class, write function or class, with export in front if others use it. A method needs neither word.",
  ],
  [
    "a Java for-each loop",
    /\bfor\s*\(\s*(?!(?:let|const|var)\s+\w+\s*:[^)]*(?:=|\bof\b))[\w[\]<>& ]+:(?!:)|\b(foreach|for each)(?=\s*\()/,
    "That is how Java, C++ or C# loops over items. Here it is for (const item of items) { … }",
  ],
  [
    "a Java or C array",
    pattern(String.raw`\bnew\s+${TYPE}\s*\[\s*\]|\bnew\s+\w+\[\]|(?<=\b(?:let|const|var|int)\s+)\w+\[\w*\]`),
    NO_SIZED_ARRAY,
  ],
  [
    "a typed parameter",
    pattern(String.raw`(?<=(?<!\bfor\s*)\([^()=;]*)`, TYPED, String.raw`(?=(?:\[\w*\])*\s*[,)])`),
    "Java and C put the type before the name. Here it comes after, as in $1: number, or $1: number[] for an array.",
  ],
  [
    "a type in place of let",
    pattern(TYPED),
    "Java and C declare a variable with its type. Here it is let $1, whatever it holds.",
  ],
  [
    "a type in place of let",
    /\bfinal\s+\w+/,
    "final is Java. Here a variable that never changes is declared with const.",
  ],
  [
    "a Java or C cast",
    /\((int|long|double|float)\)(?=\s*\w)/,
    "$& is a cast from Java or C. All numbers are of one type here, and Math.floor(x) rounds one down.",
  ],
  [
    "braces for an array",
    /(?<==\s*)\{(?=\s*(\{|\d+\s*[,}]))/,
    "Java and C list an array's items in braces. Here they go in square brackets: [1, 2, 3].",
  ],
  ["printing from another language", /\bstd::(cout|endl)/, `$& is C++. ${PRINTING}`],
  [
    "a name from another language",
    /\bstd::\w+/,
    "$& is C++. There is no std here: use an array's own methods, Math, or a loop.",
  ],
  [
    "printing from another language",
    /\bprint(?=\s+[\w"'])|\bf(?=["'])/,
    `That is how Python prints. ${PRINTING} For values in text, write \`x is \${x}\`.`,
  ],
  ["-> for a dot", /(?<=\bthis\s*)->/, "-> is C++. Here a field or a method follows a dot: this.name"],
  [
    "a lambda",
    /(?<!-)->|\blambda\s+\w+/,
    "That is a lambda from another language. Here it is written with =>, as in (x) => x + 1.",
  ],
  [
    "a list comprehension",
    /(?<=\[.*[\w)\]]\s+)for\s+\w+\s+in\b/,
    "A for inside [ ] is Python's list comprehension. Here, use a loop that pushes to an array, or filter and map.",
  ],
  [
    "a Python for loop",
    /\bfor\s+(?!await\b)\w+(\s*,\s*\w+)*\s+(in|of)\b/,
    `That is Python's for. Here a loop that counts is ${COUNTING_LOOP}, and one over items is for (const item of items) { … }`,
  ],
  ["elif", /\b(elif|elseif|elsif)\b/, `$& is from another language. ${ELSE_IF}`],
  [
    "and, or, not",
    pattern(AFTER_VALUE, String.raw`(and|or)\b`),
    'The word "$&" is Python. Here it is && for "and", || for "or", and ! for "not".',
  ],
  [
    "Python's in",
    pattern(AFTER_VALUE, String.raw`not\s+in\b`),
    "not in is Python. Here it is !items.includes(x).",
  ],
  [
    "Python's is",
    /(?<=\b(?:if|while|return)\b.*[\w)\]]\s+)is(\s+not)?(?=\s)/,
    "$& is Python. Here, compare with === or !==.",
  ],
  ["and, or, not", /\bnot(?=\s+\w)/, 'The word "not" is Python. Here it is written !, as in !(a === b).'],
  [
    "Python's conditional",
    /(?<=(?:=|\breturn\b)[^;{}]*[\w\]]\s+)if\b[^;{}]*\belse\b/,
    "a if test else b is Python. Here it is test ? a : b",
  ],
  [
    "a colon for a block",
    /(?<=^\s*(?:\}\s*)?(?:(?:if|else|for|while|try)\b[^?]*|(?:export\s+)?function\b.*\))):(?=\s*$|\s*(return|continue|break)\b)/,
    "A colon starts a block in Python. Here the block goes between { and }, and a condition between ( and ).",
  ],
  [
    "a condition without brackets",
    /\b(if|while|for|switch)(?=\s+[\w!])/,
    "Here, what follows $1 goes in round brackets: $1 (…) { … }",
  ],
  [
    "a condition without brackets",
    /(?<=\b(?:if|while)\s*\((?:[^()]|\([^()]*\))*\)\s*)(&&|\|\||[=!]==?|[<>]=?)/,
    "The condition has ended before this $&. One pair of round brackets goes around all of it: if ((…) && (…))",
  ],
  [
    "else with a condition",
    /\belse\s*\(.*\)(?=\s*\{)/,
    "else takes no condition. For another test, write else if (…) { … }",
  ],
  [
    "a reversed operator",
    /(?<![=!<>])=<(?!\w+>)|(?<=\b(?:if|while|for)\s*\((?:[^()]|\([^()]*\))*[\w\]]\s*)=>/,
    "$& is the wrong way round. The = comes last: <= and >=.",
  ],
  [
    "an operator from another language",
    /(?<=[\w)\]]\s*)(<>|=\/=|~=|:=)/,
    "$& is not an operator here. A value is stored with =, and not equal is written !==.",
  ],
  [
    "a space in an operator",
    /(?<=\s)(?:[<>!=+-] =|& &|\| \|)(?=\s)/,
    "An operator such as <=, != or && has no space inside it.",
  ],
  [
    "half a comparison",
    /(?<=(?:&&|\|\|)\s*)([<>]=?|[=!]==?)(?=\s)/,
    "Each side of && or || is a whole comparison, with a value before its $&.",
  ],
  [
    "a Python slice",
    /(?<=[\w\]])\[[^[\]?]*:[^[\]?]*\]/,
    "$& is a Python slice. Here items.slice(from, to) copies a part, and items.toReversed() is a reversed copy.",
  ],
  [
    "commas in a for",
    /\bfor\s*\([^;]*,[^;]*[<>][^;]*(?:;[^;]*)?\)(?=\s*\{?\s*$)|\bfor\s*\([^;]*;[^;]*[<>][^;]*,[^;]*\)(?=\s*\{?\s*$)/,
    `The three parts of a for are separated by semicolons, not commas: ${COUNTING_LOOP}`,
  ],
  [
    "a for without three parts",
    /\bfor\s*\((?![^;]*\b(?:of|in)\b)[^;]*(?:;[^;]*)?\)(?=\s*\{\s*$)/,
    `A for has three parts, with two semicolons between them: ${COUNTING_LOOP}`,
  ],
  [
    "// for division",
    /(?<=[([](?:[^()[\]]|\([^()]*\)|\[[^[\]]*\])*(?<=[\w)\]])\s*)\/\//,
    "// divides in Python, but here it starts a comment, which hides the rest of the line. Write Math.floor(a / b).",
  ],
  [
    "a capital letter",
    /\b(If|For|While|Else)(?=\s*[({])|\b(Let|Const|Var|Return|Function|Export|Else)(?=\s+\w)/,
    "Capital letters count. $& is written all in small letters.",
  ],
  [
    "let before a field",
    /\b(let|const|var)\s+this\b/,
    "$1 makes a new variable. A field is set without it: this.name = …",
  ],
  [
    "a word from another language",
    /\b(then|end|endif|fi|done)(?=\s*$)(?<=\)\s*then|^\s*end\w*)/,
    "$& is from another language. Here a block goes between { and }.",
  ],
  [
    "a word from another language",
    /\b(del|raise|assert)(?=\s+\w)/,
    "$& is Python. Here, remove an item with items.splice(at, 1), and stop with return or throw.",
  ],
  [
    "a quote never closed",
    /(?<=^(?:[^"']|"[^"]*"|'[^']*')*)(["'])(?!.*\1)/,
    "This quote has no partner. Text ends with the same kind of quote, on the same line.",
  ],
];
