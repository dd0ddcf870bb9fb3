// For pages and workers that take files from a person.
import { UserError } from "@class2048/common/user-error";
import { MAX_SOURCE_BYTES } from "@class2048/sandbox/core";
import { type UnzipFileInfo, unzipSync } from "fflate";

const MAX_ZIP_BYTES = 20_000_000;
const MAX_FILES = 500;
const HIDDEN = /(^|\/)(\.|node_modules\/|__MACOSX\/)/;
const OUR_FOLDERS = /(^|\/)(starter|test|bin|fixtures|tools|grader|packages\/(game|grid))\//;

/** With its path from the folder or zip that it was in. */
export type NamedFile = [path: string, file: File];

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** Zips made on Windows may have backslashes. */
function pathOf(name: string): string {
  return name.replaceAll("\\", "/").replace(/^\.?\//, "");
}

/** Inside src, a student may give a folder any name. */
function isStudents(path: string): boolean {
  return !HIDDEN.test(path) && !OUR_FOLDERS.test(path.replace(/(^|\/)src\/.*/, "/"));
}

async function unzip(zip: File, isWanted: (name: string) => boolean): Promise<NamedFile[]> {
  const tooLarge = (name: string): UserError =>
    new UserError(`${name} is over the limit. Use only your own package's files.`);
  if (zip.size > MAX_ZIP_BYTES) throw tooLarge(zip.name);
  const nameOf = (path: string): string => pathOf(path).replace(/.*\//, "");
  let count = 0;
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean => {
    if (!isStudents(pathOf(name)) || !isWanted(nameOf(name))) return false;
    if (originalSize > MAX_SOURCE_BYTES) throw tooLarge(pathOf(name));
    if (++count > MAX_FILES) throw tooLarge(zip.name);
    return true;
  };
  try {
    const entries = Object.entries(unzipSync(new Uint8Array(await zip.arrayBuffer()), { filter }));
    if (entries.length === 0)
      throw new UserError(`There is no .ts file in ${zip.name}. Check that it is the right file.`);
    return entries.map(([path, bytes]) => [
      pathOf(path),
      new File([bytes as Uint8Array<ArrayBuffer>], nameOf(path)),
    ]);
  } catch (error) {
    throw error instanceof UserError
      ? error
      : new UserError(`${zip.name} is damaged, or is not a zip. Download it again.`);
  }
}

/** Puts in place of each zip the students' files in it that are wanted. Two files never share a path. */
export async function withZipsOpened(
  files: NamedFile[],
  isWanted: (name: string) => boolean,
): Promise<NamedFile[]> {
  const open = async ([path, file]: NamedFile): Promise<NamedFile[]> =>
    isZip(path)
      ? (await unzip(file, isWanted)).map(([inner, each]) => [`${path}/${inner}`, each])
      : [[path, file]];
  return (await Promise.all(files.map(open))).flat();
}
