import { fstatSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { couldNotWrite } from "./files";
import { run } from "./program";
import { isSystemError } from "./systemError";

function outputFailed(error: unknown): void {
  // Piping into `head` closes the output early, which is no fault.
  if (isSystemError(error) && error.code === "EPIPE") return;
  process.stderr.write(`astrowright: ${couldNotWrite("The output", error)}\n`, () => process.exit(2));
}

function out(text: string): void {
  try {
    // Node's own stream says nothing when a file has room for only part of the text.
    if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, text);
    else process.stdout.write(text);
  } catch (error) {
    outputFailed(error);
  }
}

process.stdout.on("error", outputFailed);
// This error cannot be reported. Unhandled, it would exit with 1, which means a finding.
process.stderr.on("error", () => undefined);

void run(process.argv.slice(2), {
  dist: join(__dirname, "..", "dist"),
  out,
  err: (text) => process.stderr.write(text),
}).then((status) => (process.exitCode = status));
