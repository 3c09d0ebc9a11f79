import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Finds a program on PATH, or where an environment variable says, or fails with the way to get it. */
export function findProgram(names: string[], variable: string, debianPackage: string): string {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.flatMap((name) => [join(folder, name), join(folder, `${name}.exe`)]));
  const found = [process.env[variable], ...onPath].find((path) => path && existsSync(path));
  if (!found)
    throw new Error(
      `${names[0]} is missing. Run "sudo apt-get install ${debianPackage}", or set ${variable} to its path.`,
    );
  return found;
}

export const findChromium = () =>
  findProgram(["chromium", "chromium-browser", "google-chrome"], "CHROMIUM", "chromium");
