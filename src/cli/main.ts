import { join } from "node:path";
import { run } from "./program";

// Piping into `head` closes the output early, which is no fault.
process.stdout.on("error", () => process.exit());

void run(process.argv.slice(2), {
  dist: join(__dirname, "..", "dist"),
  out: (text) => process.stdout.write(text),
  err: (text) => process.stderr.write(text),
}).then((status) => (process.exitCode = status));
