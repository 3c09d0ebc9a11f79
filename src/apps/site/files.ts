import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";

/** By path. */
export type Files = Map<string, Uint8Array | string>;

/** Every file under a folder, by its path from there. */
export async function filesIn(folder: string): Promise<Files> {
  const files: Files = new Map();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files.set(relative(folder, path).replaceAll(sep, "/"), await readFile(path));
  }
  return files;
}
