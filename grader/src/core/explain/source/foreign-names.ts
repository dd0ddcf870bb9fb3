// Names from other languages, and what each is here.
import { COUNTING_LOOP, ELSE_IF, PRINTING } from "./syntax-habits.ts";

/** The names are separated by spaces. */
export type Foreign = [names: string, mistake: string, here: string];

const LENGTH = "Here an array's length is items.length, with no brackets after it.";
const RANDOM =
  "Here random() gives a number from 0 up to 1, and Math.floor(random() * n) a whole number below n.";
const COPY = "Here [...items] copies one row, and copyGrid from @class2048/grid a whole grid.";
const [NAME, METHOD] = ["a name from another language", "a method from another language"];

export const FOREIGN_NAMES: Foreign[] = [
  ["len sizeof size length", "length from another language", LENGTH],
  ["range xrange", "range", `Here a loop that counts is ${COUNTING_LOOP}`],
  ["enumerate zip", NAME, `Here, loop over the indexes: ${COUNTING_LOOP}`],
  ["print println printf puts cout endl System Console fmt", "printing from another language", PRINTING],
  ["True False TRUE FALSE", "True or False", "Here true and false are written in small letters."],
  ["None NULL Null nil nullptr", "None or NULL", "Here nothing is written null, and an empty cell is 0."],
  [
    "self",
    "self for this",
    "In a class, the object is called this, as in this.board, and it is not a parameter.",
  ],
  ["not and or", "and, or, not", 'Here it is && for "and", || for "or", and ! for "not".'],
  ["elif elseif", "elif", ELSE_IF],
  ["pass", NAME, "Here a block may simply be empty, and continue goes on to a loop's next turn."],
  [
    "int float double long Integer",
    "a Java or C cast",
    "All numbers are of one type here, and Math.floor(x) rounds one down.",
  ],
  ["abs min max floor ceil round pow sqrt", "Math left out", "Here it is Math.$&(…)."],
  ["math", NAME, "Here it is Math, with a capital M."],
  [
    "rand srand randint randrange choice Random RAND_MAX ThreadLocalRandom",
    "random from another language",
    RANDOM,
  ],
  [
    "ArrayList LinkedList List vector list",
    NAME,
    "Here a list is an array: start with [], and add to it with push.",
  ],
  [
    "Arrays Collections np numpy std",
    NAME,
    "Here arrays have methods of their own, such as fill, slice and reverse.",
  ],
  ["reversed sorted", NAME, "Here items.toReversed() and items.toSorted(…) give such copies."],
  ["copy deepcopy memcpy", NAME, COPY],
  ["swap", NAME, "Here two values are swapped with a third variable, or with [a, b] = [b, a]."],
  ["sum any all", NAME, "Here, use a loop, or an array's reduce, some or every."],
  ["str", NAME, "Here it is String(x)."],
];

export const FOREIGN_METHODS: Foreign[] = [
  ["length size len Length Count", "length from another language", LENGTH],
  [
    "append add push_back emplace_back addLast Add extend addAll",
    METHOD,
    "Here items.push(x) adds to the end of an array.",
  ],
  ["get set charAt", METHOD, "Here an item is read as items[i], and set with items[i] = x."],
  [
    "insert addFirst push_front appendleft",
    METHOD,
    "Here items.unshift(x) adds at the front, and items.splice(at, 0, x) anywhere.",
  ],
  [
    "remove erase pop_back removeLast removeAt clear",
    METHOD,
    "Here items.pop() removes the last item, and items.splice(at, n) any others.",
  ],
  ["contains index count", METHOD, "Here an array has includes(x), indexOf(x) and filter(…)."],
  ["isEmpty empty", METHOD, "Here an array is empty when items.length === 0."],
  ["equals", METHOD, "Here numbers are compared with ===, and arrays item by item."],
  ["clone copy", METHOD, COPY],
  ["front back", METHOD, "Here the ends of an array are items[0] and items.at(-1)."],
  [
    "nextInt nextDouble nextBoolean nextFloat next randint randrange randInt choice shuffle random",
    "random from another language",
    RANDOM,
  ],
  ["println print printf WriteLine", "printing from another language", PRINTING],
];
