/** Telling desktop Excel about the add-in, by the routes that Microsoft documents for testing. */
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { InputError } from "../../lib/fields/kinds";

const FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "Library/Containers/com.microsoft.Excel/Data/Documents/wef",
  win32: "AppData/Local/Astrowright",
};

const DEVELOPER_KEY = String.raw`HKCU\SOFTWARE\Microsoft\Office\16.0\Wef\Developer`;

export function checkDesktopExcel(platform = process.platform): void {
  if (!FOLDERS[platform])
    throw new InputError('Desktop Excel runs on Windows and Mac only. Here, try "npm start" for the preview.');
}

/** Gives the path of the copy of the manifest that Excel will read. */
export function sideload(
  manifest: string,
  { platform = process.platform, home = homedir(), run = execFileSync } = {},
): string {
  const folder = join(home, FOLDERS[platform]!);
  const path = join(folder, "astrowright.xml");
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, manifest);
  if (platform === "win32")
    run("reg", ["add", DEVELOPER_KEY, "/v", /<Id>(.*?)<\/Id>/.exec(manifest)![1]!, "/d", path, "/f"]);
  return path;
}
