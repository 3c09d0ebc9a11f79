/** The commands that make things for players, and --ship. */
import { readFileSync, writeFileSync } from "node:fs";
import { ASTRONEF, SAMPLES } from "../../../src/features/ship/rules/samples";
import { workbookFor } from "../../../src/features/template/template";
import { writeXlsx } from "../../../src/hosts/xlsx/write";
import { astrowright, refusal, scratchFolder } from "../../support/cli";
import { typed, withCells } from "../../support/edits";
import { fixturePath } from "../../support/fixtures";
import { calculated } from "../../support/journal";
import { leaksIn, textOfXlsx, withSecrets } from "../../support/secrets";

const at = scratchFolder();
const [secrets, plain, refitted] = ["secrets", "plain", "refitted"].map((name) => at(`${name}.xlsx`));

beforeAll(async () => {
  const book = withSecrets();
  writeFileSync(secrets, await writeXlsx(book));
  writeFileSync(plain, await writeXlsx(workbookFor(ASTRONEF, "plain")));
  writeFileSync(
    refitted,
    await writeXlsx(
      calculated(withCells(book, { "'MARKED tab'!Lifeboats": { value: 9 }, ...typed({ Telescopes: 3 }) })),
    ),
  );
});

async function written(...argv) {
  const { status, out, err } = await astrowright(...argv, "-o", at("out.html"), "--force");
  expect([status, err]).toEqual([0, ""]);
  const html = readFileSync(at("out.html"), "utf8");
  const titles = [...html.matchAll(/<h1>(.*?)<\/h1>/g)].map(([, title]) => title);
  return { html, out, titles, text: html.replace(/<style>.*<\/style>/s, "").replace(/(<[^>]*>)+/g, " ") };
}

test("convert --players lists what it leaves out, and its file audits clean", async () => {
  const { out } = await astrowright("convert", secrets, "--players", "-o", at("players.xlsx"));
  expect(out).toContain("- Secret people: MARKED spy and MARKED gunner.");
  expect(leaksIn(textOfXlsx(readFileSync(at("players.xlsx"))))).toEqual([]);
  expect((await astrowright("audit", at("players.xlsx"))).status).toBe(0);
  expect(await astrowright("convert", secrets, "--players", "--edition", "add-in", "-o", at("no.xlsx"))).toEqual(
    refusal("is the plain edition"),
  );
});

test.each([1, 2])("a workbook of format %i gives a clean players' copy, and a pack", async (format) => {
  const [old, copy] = [fixturePath("lived-in-plain.xlsx", format), at(`old-${format}.xlsx`)];
  expect((await astrowright("convert", old, "--players", "-o", copy)).err).toBe("");
  expect((await astrowright("audit", copy)).out).toMatch(/^Clean/);
  expect((await written("pack", old)).titles).toContain("Itinerary");
});

test("the pack has the evening's pages, and no secret", async () => {
  const { html, titles, text, out } = await written("pack", secrets);
  expect(leaksIn(html)).toEqual([]);
  expect(titles).toEqual([
    "Astronef",
    "Vigilant",
    "Itinerary",
    "Session 1",
    "Kestrel",
    "Bulwark",
    "Ether duel",
    "Design record",
  ]);
  expect(text).toContain("Purse £970");
  expect(text).toContain("Zaidie is knifed by a stranger.");
  // Zaidie's public wound of 2, and the hull's 2.
  expect(html.match(/\d+ boxes, \d+ crossed out/g)).toEqual(["12 boxes, 2 crossed out", "10 boxes, 2 crossed out"]);
  expect(out).toMatch(/Left out. \d+ pages about secret ships/);
});

test("the referee's pack has the secrets, but only after the players' pages", async () => {
  const { html, titles } = await written("pack", secrets, "--referee");
  const start = html.indexOf("For the referee only");
  expect(leaksIn(html.slice(0, start))).toEqual([]);
  expect(titles.slice(8)).toEqual(["Referee's screen", "MARKED Raider", "MARKED flyer"]);
  for (const secret of ["note on a sheet", "note in the Fleet", "bribe", "sabotage", "poison"])
    expect(html.slice(start)).toContain(`MARKED ${secret}`);
  expect(html.slice(start)).toMatch(/The crystals will fail at an age of/);
});

test("the screen's contest table is the rulebook's", async () => {
  const { html } = await written("pack", "Orion", "--referee", "--parts", "blank");
  const row = (attack) =>
    new RegExp(`<th scope="row">${attack}</th>(.*?)</tr>`)
      .exec(html)[1]
      .match(/(?<=<td>)[^<]+/g)
      .slice(0, 12)
      .join(" ");
  expect([row(1), row(7)]).toEqual(["7 6 5 4 3 2 2 2 – – – –", "11 11 11 10 9 8 7 6 5 4 3 2"]);
});

test("--ship and --parts choose what goes in", async () => {
  const picked = await written(
    "pack",
    secrets,
    "--ship",
    "orion",
    "--ship",
    "Packet",
    "--ship",
    "Orion",
    "--parts",
    "cards",
  );
  expect(picked.titles).toEqual(["Orion", "Packet"]);
  const pack = (...argv) => astrowright("pack", ...argv, "-o", at("refused.html"));
  expect(await pack(secrets, "--ship", "MARKED Ghost")).toEqual(refusal("is marked Secret. Add --referee"));
  expect(await pack(plain, "--parts", "log")).toEqual(refusal("nothing to print.*nothing to tell the players"));
  expect(await pack("Orion", "--parts", "maps")).toEqual(refusal("--parts must be cards"));
});

test("a user's text stays text", async () => {
  const name = "<script>alert(1)</script>";
  writeFileSync(at("ship.json"), JSON.stringify({ ...ASTRONEF, name, refereeNotes: name }));
  expect((await written("pack", at("ship.json"), "--referee")).html).not.toMatch(/<script/i);
});

test("--ship picks any ship of a workbook, wherever a design is taken", async () => {
  const { printed } = SAMPLES.find(({ design }) => design.name === "Orion");
  const { out } = await astrowright("design", plain, "--ship", "Orion", "--json");
  expect(Math.round(JSON.parse(out).totalCost)).toBe(printed.totalCost);
  expect((await written("card", secrets, "--ship", "MARKED escort's tab")).text).toContain("Purse £50");
  expect(
    (await astrowright("itinerary", plain, "--ship", "Orion", "--start", "1909-01-01", "--via", "Mars")).out,
  ).toMatch(/^Orion,/);
  expect((await astrowright("compare", secrets, refitted, "--ship", "Vigilant")).status).toBe(0);
  const unknown = await astrowright("design", secrets, "--ship", "Titanic");
  expect([unknown, leaksIn(unknown.err)]).toEqual([refusal('no ship called "Titanic". It has Astronef, Vigilant'), []]);
  expect(await astrowright("design", "Orion", "--ship", "Astronef")).toEqual(refusal("only the design of Orion"));
});

test("no card, post or report has a secret", async () => {
  const outputs = [
    (await written("card", secrets)).html,
    ...(await Promise.all(
      [
        ...["markdown", "bbcode", "book"].map((style) => ["design", secrets, "--as", style]),
        ["design", secrets],
        ["fleet", secrets],
        ["fleet", secrets, "--json"],
        ["optimise", secrets, "--json", "--vary", "enginePairs"],
        ["audit", secrets],
        ...[[], ["--json"]].flatMap((flag) => [
          ["compare", plain, secrets, ...flag],
          ["compare", secrets, refitted, ...flag],
        ]),
      ].map(async (argv) => `${argv[0]} ${(await astrowright(...argv)).out}`),
    )),
  ];
  expect(outputs.filter(({ length }) => length < 40)).toEqual([]);
  // An audit and a comparison are of whole workbooks, and so name every sheet and every row of the catalogue.
  const lines = outputs.flatMap((text) => text.split("\n")).filter((line) => !/MARKED (ray|plot|escort)/.test(line));
  expect(lines.filter((line) => leaksIn(line).length > 0)).toEqual([]);
});

test("a secret ship has no card or post, wherever its mark is", async () => {
  const marked = refusal("MARKED Raider is marked Secret");
  expect(await astrowright("card", secrets, "--ship", "MARKED Raider", "-o", at("no.html"))).toEqual(marked);
  expect(await astrowright("design", secrets, "--ship", "MARKED Raider", "--as", "book")).toEqual(marked);
  expect((await astrowright("fleet", secrets)).err).toContain("Left out 2 secret ships");
  expect((await astrowright("fleet", secrets, "--referee")).out).toContain("MARKED Ghost");
});
