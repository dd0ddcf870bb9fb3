import { didYouMean, UserError } from "@class2048/common";
import { findTask, GROUPS, GROUPS_AND_LAB, type Group, TASKS, type Task } from "@class2048/rules";

/** The groups' numbers, for messages. */
export const GROUP_RANGE: string = `from ${GROUPS[0].id} to ${GROUPS.at(-1)?.id}`;

export interface Selection {
  group: Group;
  tasks: Task[];
}

/** Finds a group by its number or its package, however that is written: 4, Group 4, packages/group4-combine-right/ */
export function findGroup(text: string): Group | undefined {
  const name = text
    .trim()
    .toLowerCase()
    .replace(/[\\/]$/, "")
    .replace(/^.*[\\/]/, "");
  const id = name.replace(/^(group|g)?[\s_#-]*0*/, "");
  return GROUPS_AND_LAB.find((group) => group.id === id || group.package === name);
}

function tasksNamed(target: string, here: Group | undefined): Task[] {
  const tasks = findGroup(target)?.tasks ?? findTask(`${here?.id}.${target}`) ?? findTask(target);
  if (tasks) return [tasks].flat();
  const names = [...GROUPS_AND_LAB.map((group) => group.package), ...TASKS.map((task) => task.id)];
  const near = didYouMean(target, names);
  const advice = near.startsWith("Did")
    ? near
    : `Give a group's number ${GROUP_RANGE}, a package, a function, or lab.`;
  throw new UserError(`There is nothing called "${target}" to grade. ${advice}`);
}

/** With no target: the group whose folder we are in, or else every group. In the lab's, moveRight is the lab's. */
export function selectTargets(targets: string[], here?: Group): Selection[] {
  const usual = (here ? [here] : GROUPS).flatMap((group) => group.tasks);
  const wanted = targets.length > 0 ? targets.flatMap((target) => tasksNamed(target, here)) : usual;
  return GROUPS_AND_LAB.map((group) => ({
    group,
    tasks: group.tasks.filter((task) => wanted.includes(task)),
  })).filter(({ tasks }) => tasks.length > 0);
}

/** Whole packages, for commands that grade submissions. With no target, every group and the lab. */
export function selectGroups(targets: string[]): Group[] {
  const named = targets.map((target) => {
    const group = findGroup(target);
    if (group) return group;
    throw new UserError(`There is no group "${target}". Give a number ${GROUP_RANGE}, a package, or lab.`);
  });
  return GROUPS_AND_LAB.filter((group) => targets.length === 0 || named.includes(group));
}
