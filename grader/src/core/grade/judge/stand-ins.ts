// One mistake costs once: code that calls a helper which is not right yet is judged with a right one in its place.
import { type Task, targetOf } from "@class2048/rules";
import {
  type Definition,
  definitionsIn,
  type Edit,
  ENTRY,
  editProgram,
  namesReachedFrom,
  type Program,
  walkProgram,
} from "@class2048/sandbox/core";

/** For each task, the others that its code mentions, however indirectly. */
export function helpersOfEach(program: Program, tasks: Task[]): Map<Task, Task[]> {
  const definitions = tasks.length > 1 ? definitionsIn(program) : [];
  const helpersOf = (task: Task): Task[] => {
    const reached = namesReachedFrom(task.name, definitions);
    return tasks.filter((other) => other !== task && reached.has(other.name));
  };
  return new Map(tasks.map((task) => [task, helpersOf(task)]));
}

export function helpersFirst(tasks: Task[], helpers: Map<Task, Task[]>): Task[] {
  const started = new Set<Task>();
  const visit = (task: Task): Task[] =>
    started.has(task) ? [] : started.add(task) && [...(helpers.get(task) ?? []).flatMap(visit), task];
  return tasks.flatMap(visit);
}

function callOfStandIn({ id }: Task): string {
  return `{ return $standIn(${JSON.stringify(id)}, this, $args); }`;
}

function replaceDefinition({ file, holder, node }: Definition, task: Task): Edit {
  const isMethod = holder.type === "MethodDefinition" || (holder.type === "Property" && holder.method);
  const opening =
    holder === node ? `function ${task.name}(...$args)` : isMethod ? "(...$args)" : "(...$args) =>";
  return { file, start: node.start, end: node.end, text: `${opening} ${callOfStandIn(task)}` };
}

export function insertion(file: string, at: number, text: string): Edit {
  return { file, start: at, end: at, text };
}

/** Adds a member to the class of this name. */
export function addMember(program: Program, className: string, text: string): Edit[] {
  const edits: Edit[] = [];
  walkProgram(program, (node, _, file) => {
    if (node.type === "ClassDeclaration" && node.id?.name === className)
      edits.push(insertion(file, node.body.start + 1, text));
  });
  return edits;
}

function addDefinition(program: Program, task: Task): Edit[] {
  const { owner } = targetOf(task);
  if (owner) return addMember(program, owner.name, `${task.name}(...$args) ${callOfStandIn(task)}`);
  // Not a declaration, which could clash with an import of that name.
  return [insertion(ENTRY, 0, `globalThis.${task.name} = (...$args) => ${callOfStandIn(task)};`)];
}

export function withStandIns(program: Program, tasks: Task[]): Program {
  const definitions = definitionsIn(program);
  const edits = tasks.flatMap((task) => {
    const own = definitions.filter(({ name }) => name === task.name);
    return own.length > 0 ? own.map((each) => replaceDefinition(each, task)) : addDefinition(program, task);
  });
  // A definition inside one that is replaced goes with it.
  const isInside = (inner: Edit): boolean =>
    edits.some((outer) => outer.file === inner.file && outer.start < inner.start && inner.end <= outer.end);
  const outermost = edits.filter((edit) => !isInside(edit));
  return { ...editProgram(program, outermost), standIns: tasks.map(({ id }) => id) };
}
