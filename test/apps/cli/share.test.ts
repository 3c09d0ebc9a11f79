import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { workbookFor } from "../../../src/features/template/template";
import { writeXlsx } from "../../../src/hosts/xlsx/write";
import { astrowright, refusal, scratchFolder } from "../../support/cli";
import { where, withCells } from "../../support/edits";

const scratch = scratchFolder();
const book = workbookFor({ ...ASTRONEF, houseRules: { HullPrice: 600 } }, "add-in", []);
const saved = async (name, contents) => (writeFileSync(scratch(name), await writeXlsx(contents)), scratch(name));

test("audit exits with 0 for house rules and 1 for a problem, and prints the verdict first", async () => {
  expect(await astrowright("audit", await saved("clean.xlsx", book))).toMatchObject({
    status: 0,
    out: expect.stringMatching(/^Clean.*1 house rule.*the book has 500/s),
  });
  const { status, out } = await astrowright(
    "audit",
    await saved("cheat.xlsx", withCells(book, { TotalCost: { value: 1 } })),
  );
  expect([status, out]).toEqual([
    1,
    expect.stringMatching(new RegExp(`^1 fault found.*${where(book, "TotalCost")}  overtyped formula`, "s")),
  ]);
});

test.each(["audit", "design"])("%s refuses a newer format", async (command) => {
  expect(
    await astrowright(command, await saved("new.xlsx", withCells(book, { WorkbookFormat: { value: 4 } }))),
  ).toEqual(refusal("A newer Astrowright"));
});

test("site writes a folder that works under a sub-path", async () => {
  expect((await astrowright("site", "--url", "https://example.org/r&d/$&ships", "-o", scratch("site"))).status).toBe(0);
  const manifest = readFileSync(scratch("site/manifest.xml"), "utf8");
  expect(manifest).not.toContain("localhost");
  const inManifest = [...manifest.matchAll(/"https:\/\/example\.org\/r&#38;d\/\$&#38;ships\/([^"]+)"/g)].map(
    ([, path]) => path,
  );
  const inPages = ["index.html", "taskpane.html"].flatMap((page) =>
    [...readFileSync(scratch("site", page), "utf8").matchAll(/(?:href|src)="?(?!"|https:)([^" >?]+)/g)].map(
      ([, path]) => path,
    ),
  );
  expect([...inManifest, ...inPages]).toEqual(
    expect.arrayContaining(["functions.json", "manifest.xml", "Astrowright.xlsx", "Astrowright-plain.xlsx"]),
  );
  expect(
    [...inManifest, ...inPages].filter(
      (path) => path.startsWith("/") || !existsSync(scratch("site", path.split("#")[0])),
    ),
  ).toEqual([]);
  expect((await astrowright("audit", scratch("site/Astrowright-plain.xlsx"))).status).toBe(0);
  expect(await astrowright("site", "--url", "https://example.org/", "-o", scratch("site"))).toEqual(
    refusal("already exists"),
  );
});

test.each(["http://example.org", "example.org", "https://example.org/?a"])(
  "site refuses the address %s",
  async (url) => {
    expect(await astrowright("site", "--url", url, "-o", scratch("never"))).toEqual(refusal("--url must"));
  },
);

// These files represent what users have saved. Never regenerate them: a new format gets its own folder.
describe("files saved in format 1", () => {
  const fixture = (name) => join(__dirname, "../../fixtures/format-1", name);

  test.each(["design.json", "add-in.xlsx", "plain.xlsx"])("%s opens with all its data", async (name) => {
    const { out } = await astrowright("design", fixture(name));
    for (const words of [
      "Étoile d'Or",
      "£6,895,181",
      "Huxley algal system",
      "Lifeboat: volume is 16",
      "Bound for the stars.",
    ])
      expect(out).toContain(words);
  });

  test.each(["add-in.xlsx", "plain.xlsx"])("%s passes the audit", async (name) =>
    expect((await astrowright("audit", fixture(name))).status).toBe(0),
  );
});
