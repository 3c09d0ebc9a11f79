import { readFileSync, writeFileSync } from "node:fs";
import { linkTo } from "../../../src/features/handouts/rules/link";
import { designToJson } from "../../../src/features/ship/rules/designFile";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { astrowright, refusal, scratchFolder } from "../../support/cli";

const inScratch = scratchFolder();
const LINK = linkTo({ ...ASTRONEF, lifeboats: 1 }, "https://example.org/");

test("card writes one self-contained file, and does not overwrite a file", async () => {
  const file = inScratch("card.html");
  expect(await astrowright("card", "Orion", "-o", file)).toMatchObject({ status: 0 });
  const page = readFileSync(file, "utf8");
  expect([page.includes("£1,337,076"), page.match(/src=|href=|url\(|@import|<script/g)]).toEqual([true, null]);
  expect(await astrowright("card", "Nova", "-o", file)).toEqual(refusal("already exists"));
});

test("design --as prints a post, and refuses an unknown style", async () => {
  const firstLine = async (style) => (await astrowright("design", "Orion", "--as", style)).out.split("\n")[0];
  expect(await Promise.all(["markdown", "BBCode", "book"].map(firstLine))).toEqual([
    "## Orion",
    "[size=150][b]Orion[/b][/size]",
    "Orion",
  ]);
  expect(await astrowright("design", "Orion", "--as", "html")).toEqual(refusal("markdown, bbcode or book"));
  expect(await astrowright("design", "Orion", "--as", "book", "--json")).toEqual(refusal("cannot be used with"));
});

test("a link is accepted wherever a design is, even in a file", async () => {
  writeFileSync(inScratch("link.txt"), `${LINK}\r\n`);
  for (const given of [LINK, inScratch("link.txt")]) {
    expect((await astrowright("design", given)).out).toContain("£195,868");
    expect((await astrowright("compare", "Astronef", given)).out).toContain("+£18,786");
  }
  expect(await astrowright("design", LINK.slice(0, -20))).toEqual(refusal("This link is damaged"));
});

test("a link has no referee's notes, so compare does not list them as a difference", async () => {
  writeFileSync(inScratch("secret.json"), designToJson({ ...ASTRONEF, lifeboats: 1, refereeNotes: "A spy" }));
  writeFileSync(inScratch("open.json"), designToJson({ ...ASTRONEF, lifeboats: 1 }));
  const status = async (other) => (await astrowright("compare", inScratch("secret.json"), other)).status;
  expect([await status(LINK), await status(inScratch("open.json"))]).toEqual([0, 1]);
});
