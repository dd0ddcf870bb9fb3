// Reads branches from git's object store. No command here checks out, or runs a hook, filter or fetch.
import { spawnSync } from "node:child_process";
import { dirname } from "node:path";
import { ROOT, UserError } from "@class2048/common";
import { type Budget, type Entry, folderOf, isArchive, isClutter } from "../../core/intake/entries.ts";

const MAX_OUTPUT_BYTES = 200_000_000;

export interface Branch {
  /** As git shows it, with the remote's name only where two branches would otherwise be confused. */
  name: string;
  owner: string;
  commit: string;
}

/** A branch as something that was handed in. */
export interface BranchUpload {
  name: string;
  repository: string;
  commit: string;
  /** For each commit, the names of the branches whose history has it. */
  branchesWith: Map<string, Set<string>>;
}

function git(repository: string, ...args: string[]): Buffer {
  const { GIT_DIR, GIT_WORK_TREE, GIT_COMMON_DIR, ...inherited } = process.env;
  const env = {
    ...inherited,
    // A folder inside some other repository is not that repository.
    GIT_CEILING_DIRECTORIES: dirname(repository),
    // A partial clone would fetch what it lacks, with a command that it configures.
    GIT_NO_LAZY_FETCH: "1",
    GIT_ALLOW_PROTOCOL: "none",
  };
  const safely = ["--no-pager", "--no-replace-objects", "-c", "core.fsmonitor=false", "-C", repository];
  // Windows looks for a program in the current folder first, so that is never the repository.
  const ran = spawnSync("git", [...safely, ...args], { cwd: ROOT, env, maxBuffer: MAX_OUTPUT_BYTES });
  if ((ran.error as NodeJS.ErrnoException | undefined)?.code === "ENOENT") {
    throw new UserError(
      "Reading branches needs git, which was not found. Install it from git-scm.com, then open a new terminal.",
    );
  }
  if (ran.status === 0) return ran.stdout;
  const reason = ran.error?.message ?? ran.stderr.toString().trim().split("\n")[0];
  throw new UserError(`git cannot read "${repository}" (${reason}). Name the top folder of a full clone.`);
}

function linesOf(output: Buffer, separator = "\n"): string[] {
  return output.toString().split(separator).filter(Boolean);
}

/** A branch and its fetched copy count once, as the newer. If each has commits of its own, both count. */
export function listBranches(repository: string): Branch[] {
  const format = "--format=%(objectname) %(refname) %(symref)";
  const refs = linesOf(git(repository, "for-each-ref", format, "refs/heads", "refs/remotes"))
    .map((line) => line.split(" "))
    .filter(([, , target]) => !target)
    .map(([commit, ref]) => {
      const [, kind, ...words] = ref.split("/");
      return { commit, name: words.join("/"), remote: kind === "remotes" ? words[0] : undefined };
    });
  const remotes = new Set(refs.flatMap(({ remote }) => remote ?? []));
  // Any further remote may be a student's fork, so its name stays.
  const home = remotes.size === 1 ? [...remotes][0] : "origin";
  const contains = (one: Branch, other: Branch): boolean =>
    one.commit === other.commit ||
    git(repository, "rev-list", "--max-count=1", other.commit, `^${one.commit}`, "--").length === 0;

  const branches = new Map<string, Branch>();
  for (const { commit, name, remote } of refs) {
    const owner = remote === home ? name.slice(home.length + 1) : name;
    const branch = { name: owner, owner, commit };
    const local = branches.get(owner);
    if (!local || contains(branch, local)) branches.set(owner, branch);
    else if (!contains(local, branch)) branches.set(name, { ...branch, name });
  }
  if (branches.size === 0) throw new UserError(`"${repository}" has no branches. Run git fetch in it first.`);
  return [...branches.values()];
}

export function branchesByCommit(repository: string, branches: Branch[]): BranchUpload["branchesWith"] {
  const names = new Map<string, Set<string>>();
  const add = (commit: string, more: Iterable<string> = []): void => {
    names.set(commit, new Set([...(names.get(commit) ?? []), ...more]));
  };
  for (const { commit, name } of branches) add(commit, [name]);
  // In this order a commit comes before its parents.
  const history = git(repository, "rev-list", "--topo-order", "--parents", "--branches", "--remotes", "--");
  for (const [commit, ...parents] of linesOf(history).map((line) => line.split(" ")))
    for (const parent of parents) add(parent, names.get(commit));
  return names;
}

/** The other branches that have the last commit to the code around `main`, a path that starts with the branch's name. */
export function branchesSharing(
  { name, repository, commit, branchesWith }: BranchUpload,
  main: string,
): string[] {
  const parts = main.slice(name.length + 1).split("/");
  const archive = parts.findIndex(isArchive);
  const path = archive < 0 ? folderOf(parts.join("/")) || parts[0] : parts.slice(0, archive + 1).join("/");
  const [last] = linesOf(
    git(repository, "--literal-pathspecs", "rev-list", "--max-count=1", commit, "--", path),
  );
  return [...(branchesWith.get(last) ?? [])].filter((other) => other !== name).sort();
}

/** Links and submodules are skipped. */
export function listCommit(repository: string, commit: string, path: string, budget: Budget): Entry[] {
  const lines = linesOf(git(repository, "ls-tree", "-r", "-l", "-z", "--full-tree", commit), "\0");
  return lines.flatMap((line) => {
    const [, blob, bytes, name] = line.match(/^100\d+ blob (\w+) +(\w+)\t(.*)$/s) ?? [];
    if (!blob || isClutter(name)) return [];
    budget.spendEntries(1);
    const size = Number(bytes) || 0;
    const read = (): Buffer => {
      budget.spendBytes(size);
      return git(repository, "cat-file", "blob", blob);
    };
    return { path: `${path}/${name}`, size, read };
  });
}
