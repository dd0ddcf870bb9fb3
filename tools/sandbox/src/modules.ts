// Runs the files that compile/link-imports.ts has rewritten. As in Node, all are linked before any runs, so that
// imports are hoisted, live and may be circular. A file may use CommonJS instead.

interface Links {
  import: (name: string, line: number) => object;
  export: (name: string, get: () => unknown) => void;
  exportAll: (namespace: object) => void;
}

/** It yields its function `$link` first, and runs the file when it is resumed. */
type Run = Iterator<(links: Links) => void>;
export type Body = (exports: unknown, require: unknown, module: unknown) => (turns?: number[]) => Run;

interface ModuleSource {
  /** The file that a name stands for, or the exports of a library. `line` is that of an `import`. */
  resolve: (name: string, importer: string, line?: number) => string | object;
  bodyOf: (file: string) => Body;
  turns?: number[];
}

interface Module {
  namespace: Record<string, unknown>;
  commonJs: { exports: unknown };
  isCommonJs: boolean;
  imports: Module[];
  /** The namespaces after `export * from`. */
  stars: object[];
  /** Until it starts to run. */
  run?: Run;
}

/** Gives a function that runs a file, once, and returns its exports. */
export function makeRequire({ resolve, bodyOf, turns }: ModuleSource): (file: string) => unknown {
  const modules = new Map<string, Module>();

  const link = (file: string): Module => {
    const known = modules.get(file);
    if (known) return known;
    const commonJs = { exports: {} };
    const require = (name: unknown): unknown => {
      const found = resolve(String(name), file);
      return typeof found === "string" ? requireFile(found) : found;
    };
    const run = bodyOf(file)(commonJs.exports, require, commonJs)(turns);
    const namespace = Object.create(null);
    const module: Module = { namespace, commonJs, isCommonJs: true, imports: [], stars: [], run };
    modules.set(file, module);
    run.next().value({
      import: (name, line) => {
        const found = resolve(name, file, line);
        if (typeof found !== "string") return Object.freeze({ __proto__: found, ...found, default: found });
        const other = link(found);
        module.imports.push(other);
        return other.namespace;
      },
      export: (name, get) => {
        module.isCommonJs = false;
        Object.defineProperty(namespace, name, { get, enumerable: true });
      },
      exportAll: (other) => {
        module.isCommonJs = false;
        module.stars.push(other);
      },
    } satisfies Links);
    addStars(module);
    return module;
  };

  const requireFile = (file: string): unknown => {
    const module = link(file);
    evaluate(module);
    return module.isCommonJs ? module.commonJs.exports : module.namespace;
  };
  return requireFile;
}

function addNames({ namespace }: Module, from: Record<string, unknown>, names: string[]): void {
  for (const name of names)
    if (!(name in namespace))
      Object.defineProperty(namespace, name, { get: () => from[name], enumerable: true });
}

/** Called more than once, since a circle or a CommonJS file shows its names late. */
function addStars(module: Module): void {
  for (const star of module.stars) {
    const names = Object.keys(star).filter((name) => name !== "default");
    addNames(module, star as Module["namespace"], names);
  }
}

function evaluate(module: Module): void {
  const { run } = module;
  if (!run) return;
  module.run = undefined;
  addStars(module);
  module.imports.forEach(evaluate);
  addStars(module);
  run.next();
  const { exports } = module.commonJs;
  const fields = Object(exports);
  if (module.isCommonJs && !fields.__esModule) addNames(module, { default: exports }, ["default"]);
  addNames(module, fields, Object.keys(fields));
  Object.freeze(module.namespace);
}

/** The files that an import of a path may mean, the likeliest first. */
export function pathsFor(path: string): string[] {
  return [path, path.replace(/js$/, "ts"), `${path}.ts`, `${path}.js`, `${path}/index.ts`];
}
