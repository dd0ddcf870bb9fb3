import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { decodeText, isFolder, onDisk, UserError } from "@class2048/common";
import { GROUPS_AND_LAB } from "@class2048/rules";
import { isArchive, isClutter, isCode, makeBudget } from "../../core/intake/entries.ts";
import type { Sender } from "../../core/record.ts";
import { unpackClass } from "./class-archive.ts";
import { METADATA_FILE, readDownloadNames, readSenders, senderOf } from "./course-sites.ts";
import { branchesByCommit, listBranches } from "./read-git.ts";
import { isOneCopy, isPartOfCopy } from "./unpacked-copy.ts";
import { listUpload, type Submission, senderOfAll, type Upload } from "./uploads.ts";

const inNaturalOrder = new Intl.Collator("en", { numeric: true }).compare;

/** Nothing, if the folder is itself a repository or a package. */
async function uploadsIn(folder: string): Promise<Upload[] | undefined> {
  const names = onDisk("read", folder, () => readdirSync(folder)).filter((name) => !isClutter(name));
  if (names.length === 0)
    throw new UserError(`"${folder}" is empty. Put one file or folder in it for each submission.`);
  const uploadOf = (name: string): Upload => ({ name, location: join(folder, name) });
  const hasCopy =
    names.includes("src") ||
    GROUPS_AND_LAB.some((group) => isFolder(join(folder, "packages", group.package)));
  const isOne = hasCopy && (await isOneCopy(names, (name) => listUpload(uploadOf(name), name, makeBudget())));
  return isOne ? undefined : names.map(uploadOf);
}

async function sendersIn(uploads: Upload[]): Promise<Map<string, Sender>> {
  const metadata = uploads.find(({ name }) => name === METADATA_FILE);
  const [file] = metadata ? listUpload(metadata, METADATA_FILE, makeBudget()) : [];
  return readSenders(file ? decodeText(await file.read(), METADATA_FILE) : "");
}

async function byOwner(uploads: Upload[]): Promise<Submission[]> {
  const senders = await sendersIn(uploads);
  const names = new Set(uploads.map(({ name }) => name));
  // A submission that the metadata lists gets a row, even if its folder is missing.
  const missing = [...senders.keys()].filter((name) => !names.has(name)).map((name) => ({ name, files: [] }));
  const fromSites = readDownloadNames([...names]);
  const copy = ["packages", "src"].find((name) => names.has(name));
  /** The upload that this one came with. A browser saves page.html with a folder page_files. */
  const mainOf = (name: string): string => {
    if (copy && isPartOfCopy(name)) return copy;
    return (
      [".html", ".htm"].map((end) => name.replace(/_files$/, end)).find((page) => names.has(page)) ?? name
    );
  };
  const owners = new Map<string, Upload[]>();
  for (const upload of [...uploads, ...missing].sort((a, b) => inNaturalOrder(a.name, b.name))) {
    const fromSite = fromSites.get(upload.name);
    const owner = fromSite?.owner ?? `/${mainOf(upload.name)}`;
    if (upload.name !== METADATA_FILE)
      owners.set(owner, [...(owners.get(owner) ?? []), { ...upload, fromSite }]);
  }
  return [...owners.values()].map((own) => {
    const files = own.map(({ name }) => name);
    const name = mainOf(files.find((path) => isCode(path) || isArchive(path)) ?? files[0]);
    return { name, sender: senders.get(name) ?? senderOfAll(own), uploads: own };
  });
}

function branchesOf(repository: string): Submission[] {
  const branches = listBranches(repository).sort((a, b) => inNaturalOrder(a.name, b.name));
  const branchesWith = branchesByCommit(repository, branches);
  return branches.map(({ name, owner, commit }) => ({
    name,
    sender: { site: "git", names: [owner], ids: [], emails: [] },
    uploads: [{ name, repository, commit, branchesWith }],
  }));
}

/** `path` is a folder or an archive of submissions, one submission, or with `branches` a repository. */
export async function listSubmissions(
  path: string,
  { single, branches }: { single?: boolean; branches?: boolean },
): Promise<Submission[]> {
  if (!existsSync(path)) throw new UserError(`There is no folder or file "${path}". Check the path.`);
  const location = realpathSync(path);
  if (branches) return branchesOf(location);
  const whole = { name: basename(path), location };
  const isOne = single || senderOf(whole.name).site === "moodle";
  const uploads = isOne ? undefined : await (isFolder(path) ? uploadsIn(path) : unpackClass(whole));
  return uploads ? byOwner(uploads) : (await byOwner([whole])).map((one) => ({ ...one, isWhole: true }));
}
