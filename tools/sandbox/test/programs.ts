// Unusual but valid programs, model-written. Each is src/index.ts and exports `result`; any other files follow it.

export const PROGRAMS: Record<string, string | [string, Record<string, string>]> = {
  "an enum that counts": "enum E { A, B = 5, C, 'd-e', } export const result = E;",
  "an enum of strings and sums":
    "const n = 3; enum E { A = 'a', B = n * 2, C = B | 1, D = E.C + 1, F = A } export const result = E;",
  "an enum on many lines": "enum E {\n A = // one\n  1 << 1,\n B\n}\nexport const result = E",
  "merged enums": "enum E { A = 1 } enum E { B = A + 1 } export const result = E;",
  "an empty enum": "export enum E {} export const result = E;",
  "a member named as its enum": "enum E { E = 2, F = E + 1 } export const result = E;",
  "a const enum used before it": "const gap = E.Gap;\nconst enum E { Tile, Gap }\nexport const result = gap;",
  "a const enum made of another":
    "const b = B.X; const enum A { X = 4 } const enum B { X = A.X * 2 } export const result = b;",
  "enums that need a variable":
    "const n = 1; enum A { X = n } enum A { Y = X + 1 } enum B { Z = A.Y } namespace C { export const n = 1 } enum C { W } export const result = [A, B, C];",
  "enums in blocks":
    "enum E { A = 1 } function f() { enum E { B } return E } { enum E { C } } export const result = [f(), f() === f(), E];",
  "an enum in a case": "export let result; switch (1) { case 1: enum E { A = 7 } result = E.A }",
  "a namespace":
    "namespace\tN { const a = 1; export const b = a + 1, { c } = { c: 3 }; export function f() { return b } export class K {} } export const result = [N.b, N.c, N.f(), Object.keys(N)];",
  "a namespace's variable":
    "namespace N { export let n = 1; export function up() { n++ } } N.up(); N.n *= 5; N.up(); export const result = N.n;",
  "merged namespaces":
    "const a = 0; namespace N { export const a = 1 } namespace N { export const b = N.a; export const f = (a) => a } export const result = [N.b, N.f(9)];",
  "dotted namespaces":
    "namespace A.B.C { export const x = 1 } namespace A.B { export const y = A.B.C.x + 1 } namespace A { export namespace B { export const z = A.B.y + 1 } } export const result = A;",
  "a namespace on a function, a class and an enum":
    "function f() { return f.n } namespace f { export const n = 1 } export class K {} export namespace K { export const n = 2 } enum E { A } namespace E { export const n = 3 } export const result = [f(), K.n, E];",
  "an enum in a namespace":
    "namespace N { export enum E { A = 2 } export const a = E.A; enum Own { B } } export const result = N;",
  "a namespace of types":
    "namespace N { export type T = 1; export interface I {} } const N = 4; export const result = N;",
  "a namespace with a member of its name":
    "module N { export const N = 1, M = N + 1 } export const result = N;",
  aliases:
    "namespace N { export const a = 1; export type T = 1 } import b = N.a; import T = N.T; namespace M { export import c = N.a } export import d = N.a; export const result = [b, M.c, d];",
  "parameter properties":
    "class A { z = 0; constructor(private a: number, public readonly b = a + 1, c?: number) { this.z = this.b } } export const result = new A(1);",
  "parameter properties after super":
    "class A { constructor(public a) {} } class B extends A { constructor(protected b: number) { const n = 1\n super(n)\n this.c = this.b } } export const result = new B(2);",
  overloads:
    "export function f(a: 1): 1\nexport function f(a: 2): 2\nexport function f(a) { return a }\nclass K { constructor(); constructor(a?) {} m(): 1; m(a?: 1) { return 3 } }\nexport const result = [f(2), new K().m()];",
  "abstract classes":
    "abstract class A<T> { abstract x: T; abstract m(): T; abstract get g(): T; declare d: 1; [key: string]: unknown; static readonly s = 1; u?: 1; v!: 2 } interface I {} class B extends A<number> implements I, I { override m() { return 1 } } export const result = [Object.keys(new B()), new B().m(), A.s];",
  "members named like modifiers":
    "class A { private private = 1; readonly = 2; static static = 3; public get get() { return 4 } declare = 5; abstract() { return 6 } } const a = new A(); export const result = [a, A.static, a.get, a.abstract()];",
  "fields with no semicolons":
    "class A {\n a = 1\n private ['b']? = 2\n c: number\n public *d() { yield 3 }\n e = 4\n private in() { return 5 }\n get: number\n f() { return 6 }\n}\nconst a = new A(); export const result = [a, [...a.d()], a.in(), a.f()];",
  "a this parameter":
    "function f(this: { n: 1 }, a?: number, ...b: number[]) { return [this.n, a, b, f.length] } export const result = f.call({ n: 1 }, 2, 3);",
  "properties named like keywords":
    "const o = { this: 1, declare: 2, type: 3, as: 4 }; export const result = [o.this, o.declare, o.type as number, o.as];",
  "declared things":
    "declare const Math: any; declare function g(): void; declare class C {} declare enum E {} declare namespace N { const a } declare global { var z: 1 } declare module 'x' {} export const result = Math.max(1, 2);",
  "a line after a cast":
    "let a = 1, b = 2\nconst v = a as number\n[a, b] = [b, v]\nconst w = a satisfies number\n(() => b++)()\nexport const result = [a, b, w]",
  "a line after a local type":
    "const all = [1]\nconst n = all.length\ntype Row = number[]\n;(all as Row).push(n)\nlet m = n\ninterface I {}\n[m] = [5]\nexport const result = [all, m]",
  "a line after an annotation":
    "let a: number\n;[a] = [1]\nlet b!: number\n(() => b = 2)()\nexport const result = [a, b]",
  "a cast in a sum":
    "const v = 6; export const result = [v + v as number / 2, v - 1 as any as number * 2, 1 + (v as number) * 2];",
  "a cast before a line break":
    "function f() { return <number[]>\n [1] } const g = () => <object>{ a: 1 }; export const result = [f(), g()];",
  "an arrow's types on many lines":
    "function f() { return <\nT,\n>(a: T): {\n a: T\n} => ({ a }) } const g = async <T>\n(a: T) => a; export const result = [f()(1), typeof g];",
  "casts as targets":
    "let a = 1, o = { n: 1 }; (a as any) = 2; (<any>a)++; o!.n!++; [(o.n as any)] = [o.n + 1]; for (a as any of [a + 1]); export const result = [a, o];",
  "types that touch words":
    "const o = { a: 1 }, k = 'a'; class A<T>extends Array<T>{} export const result = [k!in o, [] as number[]instanceof Array, new A<1>().length];",
  "type arguments":
    "const id = <T,>(a: T) => a, f = id<number>; const m = new Map<string, Array<number>>(); const a = 1, b = 2; export const result = [f(1), id?.<1>(1), m.size, a < b, id<string>`x`, a < b || b > (a)];",
  "arrows in ternaries":
    "const t = true, b = 1; export const result = [t ? (b) : (c) => c, (t ? (x): number => x : 0)(2)];",
  "predicates and catches":
    "function is(a: unknown): a is 1 { return a === 1 } function must(a): asserts a {} export let result; try { throw 1 } catch (e: unknown) { result = is(e) }",
  "optional chains": "const o: any = undefined; export const result = [o?.a!.b, o?.[0]!, o ?? 1];",
  "keywords as names":
    "let type = 0, as = 1, of = [2], namespace, declare, abstract, satisfies = 3, async = 4\ntype = as as number\nnamespace = 2\ndeclare\nabstract = 1\nfor (const from of of) type += from\nexport const result = [type, namespace, abstract, satisfies, async]",
  "text that looks like types": String.raw`const a = 4 /2/ 1, r = /<T>(a: b)/; export const result = [a, r.source, "x as y; import z from 'z'", '\u2028'.length, "é😀" as string];`,
  "Windows line ends":
    "enum E {\r\n A,\r\n}\r\nconst a: {\r\n n: 1\r\n} = { n: 1 }\r\nexport const result = [a, E]\r\n",
  "names of CommonJS":
    "const module = 1; let exports = 2; function require() { return 3 } export const result = [module, exports, require(), typeof this];",
  "several constants in one export":
    "export const a = 4, b = 0, { c, d: [e = 2], ...f } = { c: 1, d: [], g: 3 }; export const result = [a, b, c, e, f];",
  "an export list before its names": "export { one as result }; const one = 1;",
  "exports of types":
    "type T = 1; interface I {} const V = 2; type V = 2; export { T, type I, V as result }; export type { T as U }; export default I;",
  "unused imports and imports of types":
    "import fs from 'nowhere'; import {} from 'nowhere'; import type { A } from './none'; import { type B, C } from './none'; import { C as D } from './none'; import * as all from './none'; let c: C | all.T; export const result = ((fs) => fs)(1);",
  "a late import": [
    "export const result = f();\nimport { type T, U, f } from './a.js';",
    { "a.ts": "export const f = () => 1;" },
  ],
  "the order of imports": [
    "globalThis.log.push('i'); import './a.js'; export * from './b.js'; export const result = globalThis.log;",
    { "a.ts": "globalThis.log = ['a'];", "b.ts": "log.push('b'); export {};" },
  ],
  "live bindings": [
    "import { n, up } from './a.js'; import * as a from './a.js'; const was = n; up(); export const result = [was, n, a.n, { n }];",
    { "a.ts": "export let n = 1; export function up() { n++ }" },
  ],
  "imports that are shadowed": [
    "import { n } from './a.js'; function f() { { var n = 2 } return n } function g(a = n) { var n = 3; return a } const all = [f(), g(), (function n() { return typeof n })(), { n: 4 }.n]; try { throw 5 } catch (n) { all.push(n) } for (const n of [6]) all.push(n); switch (n) { case 1: let n = 7; all.push(n) } n: for (;;) break n; export const result = [all, new (class { n = n; [n] = 8 })()];",
    { "a.ts": "export const n = 1;" },
  ],
  "calls of imports": [
    "import { self, K } from './a.js'\nconst all = []\nself(all)\nif (!all) self(all)\nelse (self)?.(all)\nexport const result = [all, self`x`, new K().n]",
    {
      "a.ts":
        "export function self(all) { if (!all.raw) all.push(typeof this); return typeof this } export class K { n = 1 }",
    },
  ],
  "an import cannot be changed": [
    "import * as a from './a.js'; export const result = [() => { a['n' + ''] = 2 }, () => { a['m' + ''] = 2 }].map((f) => { try { f() } catch (e) { return e.name } });",
    { "a.ts": "export let n = 1;" },
  ],
  "every default": [
    "import a from './a.js'; import b, { n } from './b.js'; import C from './c.js'; import { default as d } from './d.js'; import E from './e.js'; export const result = [a(), b(), n, new C().n, d, E.n];",
    {
      "a.ts": "export default /* ( */ function<T>() { return 1 }",
      "b.ts": "export const n = f(); export default function f() { return 2 }",
      "c.ts": "export default class { n = 3 }\n[0].length",
      "d.ts": "let n = 4; export default (n, n)\nn++",
      "e.ts": "export default abstract class E { static n = 5 }",
    },
  ],
  "every re-export": [
    "import * as a from './a.js'; export const result = [a.x, a.y, a.all.x, a.default, a['a b'], a.own, a.z, Object.keys(a).sort()];",
    {
      "a.ts":
        "export * from './b.js'; export { x as y, default, x as 'a b', type T } from './b.js'; export * as all from './b.js'; export const own = 3; import { x } from './b.js'; export { x as z }; export type * from './none';",
      "b.ts": "export const x = 1, own = 0; export default 2;",
    },
  ],
  "a circle": [
    "import { early, b } from './a.js'; import { c } from './c.js'; export function f() { return b() + c() } export const late = 1; export const result = early;",
    {
      "a.ts":
        "import { f, late } from './index.js'; export function b() { return 1 } let name; try { late } catch (e) { name = e.name } export const early = [f(), name];",
      "c.ts": "export function c() { return 2 }",
    },
  ],
  "a circle through export *": [
    "export * from './a.js'; export * from './b.js';",
    { "a.ts": "export const n = 2;", "b.ts": "import { n } from './index.js'; export const result = n * 2;" },
  ],
  JSON: [
    "import data from './a.json' with { type: 'json' }; export const result = data;",
    { "a.json": '{ "default": [1], "n": 2 }' },
  ],
  "a first line for the shell": "#!/usr/bin/env node\nexport const result = typeof import.meta;",
  "newer JavaScript":
    "class A { static #n = 1; static { A.#n++ } static n() { return #n in A && A.#n } } let a; a ??= 1_0; export const result = [A.n(), a, 2 ** 3, String(1n)];",
  "a clone keeps what is shared":
    "const row = [1], all: any = { a: row, b: row, m: new Map([[row, new Set([row])]]) }; all.self = all; const c = structuredClone(all); export const result = [c.a === c.b, c.a === row, c.self === c, c.m.get(c.a).has(c.b)];",
  "a clone keeps holes, keys and kinds":
    "const row: any = [1, , 3, ,]; row.x = 4; class K { n = 1; m() {} } const c = structuredClone([row, new K(), new Date(5), /a/g, Int8Array.of(1, 2).subarray(1), Object.freeze([1])]); export const result = [Object.keys(c[0]), c[0].length, 'm' in c[1], +c[2], String(c[3]), [...c[4]], Object.isFrozen(c[5])];",
  "a function cannot be cloned":
    "export let result; try { structuredClone({ f() {} }) } catch (e) { result = e.name }",
};
