import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { astrowright, refusal, scratchFolder } from "../../support/cli";

const at = scratchFolder();

test("--json gives the deck height, the rooms and the doors, and nothing else", async () => {
  const { status, out } = await astrowright("deckplan", "Astronef", "--json");
  const plan = JSON.parse(out);
  expect([status, Object.keys(plan), Object.keys(plan.rooms[0])]).toEqual([
    0,
    ["deckHeight", "rooms", "doors"],
    ["id", "name", "deck", "squares"],
  ]);
  expect(new Set(plan.doors.flat())).toEqual(new Set(plan.rooms.map(({ id }) => id)));
  expect((plan.rooms.flatMap(({ squares }) => squares).length * plan.deckHeight) / 245.4).toBeCloseTo(1, 1);
});

test("it writes an SVG, and does not overwrite it unasked", async () => {
  const file = at("nova.SVG");
  expect(await astrowright("deckplan", "Nova", "-o", file)).toEqual({ status: 0, out: `Wrote ${file}.\n`, err: "" });
  expect(readFileSync(file, "utf8")).toMatch(/^<svg .*HMS NOVA.*<\/svg>\n$/);
  expect(await astrowright("deckplan", "Orion", "-o", file)).toEqual(refusal("already exists"));
  expect((await astrowright("deckplan", "Nova")).out).toBe(readFileSync(file, "utf8"));
});

test.each([
  [70, []],
  [100, ["--pixels", "100"]],
])("a PNG is a whole number of squares of %i pixels", async (pixels, flags) => {
  const file = at(`${pixels}.png`);
  const { out } = await astrowright("deckplan", "blank", "-o", file, ...flags);
  const png = readFileSync(file);
  expect(out).toContain(
    `, ${png.readUInt32BE(16) / pixels} by ${png.readUInt32BE(20) / pixels} squares of ${pixels} pixels.`,
  );
});

test("bad input is refused in a line, and nothing is written", async () => {
  writeFileSync(
    at("huge.json"),
    JSON.stringify({ format: 1, cargoTons: 9000, enginePairs: 1, maxAcceleration: 1, enduranceWeeks: 9 }),
  );
  expect(await astrowright("deckplan", at("huge.json"), "-o", at("no.svg"))).toEqual(
    refusal("too large for a deck plan"),
  );
  expect(await astrowright("deckplan", "Nova", "-o", at("no.pdf"))).toEqual(refusal("must end in .svg or .png"));
  expect(await astrowright("deckplan", "Nova", "-o", at("no.png"), "--pixels", "50")).toEqual(refusal("70 or 100"));
  expect(await astrowright("deckplan", "Nova", "-o", at("no.svg"), "--pixels", "70")).toEqual(refusal("for a PNG"));
  expect(["no.svg", "no.pdf", "no.png"].filter((name) => existsSync(at(name)))).toEqual([]);
});
