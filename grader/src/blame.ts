// One mistake is reported once, at its cause. A function that fails because of another is blocked.
import { LAB_CLASS } from "@class2048/rules";
import type { Graded } from "./grade-task.ts";

/** The other tasks that a failing one ran, innermost first where a crash shows the order. */
function reliedOn({ lead, task }: Graded, all: Graded[]): Graded[] {
  const { crash, called = [] } = lead?.outcome ?? {};
  const running = (crash?.inside ?? []).map((name) => (name === LAB_CLASS.name ? "constructor" : name));
  const setUpBy = crash?.duringSetUp && crash.kind !== "missing" ? ["constructor"] : [];
  const names = [...running, ...called, ...setUpBy];
  // What crashed while an instance was being made is at fault itself, whoever called it.
  if (crash?.duringSetUp && running.find((name) => all.some((each) => each.task.name === name)) === task.name)
    return [];
  return [...new Set(names)].flatMap((name) =>
    all.filter((each) => each.task.name === name && each.task !== task),
  );
}

export function block(graded: Graded, cause: Graded): void {
  const { name, part } = cause.task;
  const what = name === "constructor" ? "the constructor" : name;
  const state = cause.result.status === "todo" ? "written" : "right";
  graded.result.status = "blocked";
  graded.result.waitingFor = name;
  graded.result.checks = graded.result.checks.filter((check) => check.passed);
  graded.result.findings = [
    {
      severity: "note",
      kind: "blocked",
      message: `${graded.task.name} cannot be judged until ${what}${part ? ` (part ${part})` : ""} is ${state}.`,
      hint: `It relies on ${what}, so work on that first.`,
    },
  ];
}

/** `atFault` are tasks known to be at fault themselves, whatever they call. */
export function blockDependents(all: Graded[], atFault: Graded[] = []): void {
  const failing = all.filter((each) => each.result.status !== "pass");
  const causes = new Map(
    failing.map((each) => [
      each,
      atFault.includes(each) ? [] : reliedOn(each, all).filter((other) => failing.includes(other)),
    ]),
  );
  const rootOf = (graded: Graded, seen: Graded[]): Graded | undefined => {
    if (seen.includes(graded)) return undefined;
    const direct = causes.get(graded) ?? [];
    if (direct.length === 0) return graded;
    return direct.map((cause) => rootOf(cause, [...seen, graded])).find((root) => root !== undefined);
  };
  for (const graded of failing) {
    const root = rootOf(graded, []);
    if (root && root !== graded) block(graded, root);
  }
}
