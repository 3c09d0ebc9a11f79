import fc from "fast-check";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { designFromText, fragmentFor, linkTo } from "../../../src/features/handouts/rules/link";
import { designFromJson } from "../../../src/features/ship/rules/designFile";
import { ASTRONEF, SAMPLES } from "../../../src/features/ship/rules/samples";
import { seededDice } from "../../../src/lib/dice/generator";
import { checksumOf } from "../../../src/lib/maths/checksum";
import { anyDesign } from "../../support/designs";

const fixture = (name) => readFileSync(join(__dirname, "../../fixtures/link-1", name), "utf8");
const LINK = linkTo(ASTRONEF, "https://example.org/ships/taskpane.html?_host_Info=Excel");

test("a format 1 link opens with all its data", () => {
  expect(designFromText(fixture("link.txt"))).toEqual(designFromJson(fixture("design.json")));
});

test("any design can be read back from its link, without the referee's notes or another game's rules", () => {
  fc.assert(
    fc.property(anyDesign, ({ secret: _, ...design }) => {
      const secret = { ...design, refereeNotes: "A spy", houseRules: { CrystalDivisor: 140, MiscBase: 3 } };
      expect(designFromText(linkTo(secret, LINK))).toEqual({
        ...design,
        refereeNotes: undefined,
        houseRules: { CrystalDivisor: 140 },
      });
    }),
  );
});

test("all the ship's data is after the #, and a published ship's link is short", () => {
  expect(LINK).toMatch(/^https:\/\/example\.org\/ships\/ship\.html#1\.[\w-]+\.c[\da-z]+$/);
  for (const { design } of SAMPLES) expect(fragmentFor(design).length).toBeLessThan(600);
});

test.each([
  ["in brackets", `<${LINK}>`],
  ["at the end of a sentence", ` ${LINK}.\n`],
  ["wrapped by mail", LINK.replace(/.{72}/g, "$&\r\n")],
  ["without its beginning", LINK.slice(LINK.indexOf("#"))],
  ["without its https", LINK.replace("https://", "")],
])("a link %s is read", (_, text) => {
  expect(designFromText(text)).toEqual(ASTRONEF);
});

test("a link that is cut short, or has one letter changed, never gives a ship", () => {
  for (let at = LINK.indexOf("#") + 3; at < LINK.length; at++) {
    const changed = LINK.slice(0, at) + (LINK[at] === "a" ? "b" : "a") + LINK.slice(at + 1);
    for (const text of [LINK.slice(0, at), changed]) expect(() => designFromText(text)).toThrow("This link is damaged");
  }
  expect(() => designFromText(`#1.AAAA.${checksumOf(["AAAA"])}`)).toThrow("This link is damaged");
});

test("a newer link, an oversized link and a link with no ship each give an error message", () => {
  expect(() => designFromText(LINK.replace("#1.", "#2.~"))).toThrow("A newer Astrowright saved this link");
  expect(() => designFromText(LINK + "a".repeat(1e6))).toThrow("too long to be a ship");
  expect(() => designFromText("https://example.org/ship.html")).toThrow("has no ship in it");
  expect(() => fragmentFor({ ...ASTRONEF, notes: seededDice(1)(30_000).join("") })).toThrow("Shorten its notes");
});
