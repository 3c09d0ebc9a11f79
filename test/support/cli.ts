import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "../../src/apps/cli/program";
import { DIST } from "./functions";

export async function astrowright(...argv) {
  const output = { out: "", err: "" };
  const status = await run(argv, {
    dist: DIST,
    out: (text) => (output.out += text),
    err: (text) => (output.err += text),
  });
  return { status, ...output };
}

/** Exit 2, nothing on standard output, and one line on standard error. */
export const refusal = (words) => ({
  status: 2,
  out: "",
  err: expect.stringMatching(new RegExp(`^astrowright: .*${words}.*\n$`)),
});

/** Gives paths in a folder that is removed after the file's tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "astrowright-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (...parts) => join(folder, ...parts);
}
