/** `npm start`: serves the preview on loopback and opens it. */
import { Command } from "commander";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { portOption } from "../../src/apps/cli/port";
import { serveFiles } from "../../src/apps/cli/server";
import { filesIn, type Files } from "../../src/apps/site/files";
import { manualFiles } from "../../src/apps/site/manual";
import { withDrawings } from "../../src/features/handouts/sheets/drawings";
import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { workbookFor } from "../../src/features/template/template";
import { pngOf } from "../../src/hosts/png/node";
import { engineOf } from "./engine";
import { savedFrom } from "./grid/saved";
import { PROFILES } from "./host/profiles";
import { OFFICE_SCRIPTS } from "./host/scripts";

const ROOT = join(__dirname, "..");
const OFFICE = join(ROOT, "node_modules/@microsoft/office-js/dist");
const HOSTED_OFFICE = /<script src="?https:\/\/appsforoffice[^>]*><\/script>/;

// The local office.js still holds addresses of Microsoft's. This keeps both pages from asking anything of the network.
const SAME_ORIGIN_ONLY = `<meta http-equiv="Content-Security-Policy" content="default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:">`;

async function previewFiles(): Promise<Files> {
  const parts = [filesIn(join(ROOT, "dist")), manualFiles(ROOT), filesIn(join(ROOT, "build/preview"))];
  const files = new Map((await Promise.all(parts)).flatMap((part) => [...part]));
  for (const name of OFFICE_SCRIPTS) files.set(`office/${name}`, readFileSync(join(OFFICE, name)));
  files.set("office/o15apptofilemappingtable.js", "");

  // Only the page differs from what ships: it takes office.js from here, and lets the preview be its host.
  const localOffice = [
    // Without this, office.js blanks a frame that it finds outside Office.
    "<script>var OsfOptOut = true;</script>",
    ...OFFICE_SCRIPTS.map((name) => `<script src="office/${name}"></script>`),
    "<script>parent.preview?.attach(window);</script>",
  ];
  files.set("taskpane.html", String(files.get("taskpane.html")).replace(HOSTED_OFFICE, localOffice.join("")));
  for (const page of ["index.html", "taskpane.html"])
    files.set(page, String(files.get(page)).replace("<head>", `$&${SAME_ORIGIN_ONLY}`));
  const build = createHash("sha256").update(files.get("functions.js")!).update(files.get("preview.js")!).digest("hex");
  files.set("build.txt", build);
  // A first visit opens on this, which is calculated and drawn already.
  const astronef = await withDrawings(workbookFor(ASTRONEF, "add-in", []), pngOf);
  files.set(
    "astronef.json",
    JSON.stringify({ ...savedFrom(astronef), calculatedBy: engineOf(build, PROFILES.windows) }),
  );
  for (const script of [
    "astronef.json",
    "preview.js",
    "taskpane.js",
    ...OFFICE_SCRIPTS.map((name) => `office/${name}`),
  ])
    files.set(`${script}.gz`, gzipSync(files.get(script)!, { level: 1 }));
  return files;
}

new Command("npm start --")
  .description("Run the whole add-in in a browser, without Excel.")
  .option("--port <number>", "the port to listen on", portOption, 3100)
  .option("--no-open", "do not open a browser")
  .action(async (options: { port: number; open: boolean }) => {
    const { port } = await serveFiles(await previewFiles(), options.port);
    const url = `http://127.0.0.1:${port}/`;
    console.log(`The preview is at ${url}\nPress Ctrl+C to stop.`);
    if (options.open) await (await import(/* webpackIgnore: true */ "open")).default(url);
  })
  .parseAsync()
  .catch((error: Error) => {
    console.error(error.message);
    process.exit(2);
  });
