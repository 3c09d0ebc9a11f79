import { writeFileSync } from "node:fs";
import { checkAgainst } from "../../../src/features/club/check";
import { memberInText } from "../../../src/features/club/files";
import { addToFleet } from "../../../src/features/fleet/sheets/fleet";
import { linkTo } from "../../../src/features/handouts/rules/link";
import { designToJson } from "../../../src/features/ship/rules/designFile";
import { PARTS } from "../../../src/features/ship/sheets/catalogueSheet";
import { openWorkbook } from "../../../src/features/template/open";

import { writeXlsx } from "../../../src/hosts/xlsx/write";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { astrowright, refusal, scratchFolder } from "../../support/cli";
import {
  addingPlaces,
  bookOf,
  changingPlace,
  ETHER_RULE,
  LEEDS,
  part,
  rewording,
  shipUnder,
  templateOf,
  under,
  withParts,
} from "../../support/club";
import { amending } from "../../support/copies";
import { overlaid, typed, where } from "../../support/edits";
import { savedWorkbook } from "../../support/fixtures";
import { calculated } from "../../support/journal";

const GILDING = { name: "=Gilding*", count: 2 };
const club = templateOf(LEEDS);
const honest = bookOf(shipUnder(LEEDS, GILDING));
const checked = async (book, against = club) => checkAgainst(await openWorkbook(book), against);
const linkOf = (design) => linkTo(design, "https://example.org/");
const CHEAP = withParts([part("=Gilding*", 100), part("Bunting", 5)]);

describe("a workbook", () => {
  test("with the club's rules passes, and every ship has a price", async () => {
    const check = await checked(honest);
    expect(check.lead).toEqual([
      "Passes: the rules are those of Leeds Aeronauts, version 1.10, and the audit is clean.",
    ]);
    expect(under("Prices", check)[0]).toBe("Astronef (Sheet: Ship) | £178,282 | £178,282");
    expect(under("Prices", check)).toContain("Astronef (Fleet) | £177,082 | £177,082");
  });

  test("passes with a note of the member's on one of the book's rows", async () => {
    const noted = bookOf(shipUnder(LEEDS, GILDING), amending(PARTS, 3, { note: "Ask Tom." }));
    expect((await checked(noted)).passes).toBe(true);
  });

  test("has each difference listed, with the ships that use each row", async () => {
    const rules = {
      ...withParts([part("=Gilding*", 100), part("Piano", 40), part("Pianola", 1, { like: "Piano" })]),
      club: { name: "Leeds Aeronauts", version: "1.1" },
      houseRules: { [ETHER_RULE.name]: ETHER_RULE.value + 1 },
    };
    const tern = { ...shipUnder(rules, { name: "Pianola" }), name: "Tern" };
    const check = await checked(
      bookOf(
        shipUnder(rules, GILDING),
        (book) => addToFleet(book, [tern]),
        addingPlaces({ name: "Vulcan", orbit: 13 }),
        changingPlace("Mars", { orbit: 100 }),
        changingPlace("Titan"),
        rewording("Nothing happens"),
      ),
    );
    expect(check.lead).toEqual([
      "Does not pass. 10 rules or rows differ from Leeds Aeronauts, version 1.10. 1 ship has no price under the club's rules.",
    ]);
    expect(under("Name and version", check)[0]).toBe("Version | 1.1 | 1.10");
    expect(under("House rules", check)).toEqual([
      "Lifeboat: cost | 1500 | 1000",
      `${ETHER_RULE.label} | ${ETHER_RULE.value + 1} | ${ETHER_RULE.value}`,
    ]);
    expect(under("Catalogue", check)).toEqual([
      "Part: =Gilding* | Cost 100 | Cost 600 | Astronef (Sheet: Ship)",
      "Part: Piano | Volume 0, Mass 0, Cost 40 | none | Tern (Fleet)",
      "Part: Pianola | Like Piano, Volume 0, Mass 0, Cost 1 | none | Tern (Fleet)",
      "Part: Bunting | none | Volume 0, Mass 0, Cost 5 | no ship",
    ]);
    expect(under("Places", check)).toEqual([
      "Place: Mars | Orbit 100 | Orbit 139.5",
      "Place: Vulcan | Orbit 13 | none",
      "Place: Titan | none | Moon of Saturn, Orbit 0.759, Note A house default",
    ]);
    expect(under("The referee's results", check)).toEqual([
      expect.stringMatching(/^Result: Navigation 1 \| Means Noth/),
    ]);
    expect(under("Prices", check)).toEqual(
      expect.arrayContaining([
        "Astronef (Sheet: Ship) | £177,282 | £178,282",
        "Tern (Fleet) | £177,083 | no price",
        expect.stringMatching(/^Tern \(Fleet\) has no price under the club's rules\. .*"Pianola", which is not in/),
      ]),
    );
  });

  test("with only another version number passes, and says so", async () => {
    const check = await checked(calculated(overlaid(honest, typed({ ClubVersion: "2" }))));

    expect([check.passes, under("Name and version", check)[0]]).toEqual([true, "Version | 2 | 1.10"]);
  });

  test("with an overtyped price does not pass, and has the true one", async () => {
    const check = await checked(overlaid(honest, typed({ TotalCost: 9 })));
    expect(check.lead).toEqual(["Does not pass. The audit found 1 fault."]);
    expect(under("Audit", check)).toEqual([
      expect.stringContaining(`${where(honest, "TotalCost")}, overtyped formula`),
    ]);
    expect(under("Prices", check)[0]).toBe("Astronef (Sheet: Ship) | no price | £178,282");
  });

  test("never passes if a rule, or a row that no ship uses, cannot be read", async () => {
    const rule = await checked(overlaid(honest, typed({ LifeboatCost: "free" })));
    expect([rule.passes, under("Not checked", rule)]).toEqual([
      false,
      [expect.stringContaining(where(honest, "LifeboatCost"))],
    ]);
    const row = await checked(bookOf(shipUnder(LEEDS), (book) => new ListInBook(book, PARTS).add([{ name: "Piano" }])));
    expect([row.passes, under("Not checked", row)]).toEqual([false, [expect.stringContaining('missing for "Piano"')]]);
  });

  // The first fixture was saved with a house rule.
  test.each([
    [1, { LifeboatVolume: 16 }],
    [2, {}],
  ])("of format %i passes against its own rules in today's format, and no others", async (format, houseRules) => {
    const old = await savedWorkbook("plain", { format });
    expect((await checked(old, templateOf({ houseRules }))).lead[0]).toMatch(/^Passes/);
    const check = await checked(old);
    expect(check.passes).toBe(false);
    expect(under("House rules", check)).toContain("Lifeboat: cost | 1500 | 1000");
  });
});

describe.each([
  ["design file", designToJson],
  ["link", linkOf],
])("a %s", (kind, textOf) => {
  const checkOf = (design, against = club) => checkAgainst(memberInText(textOf(design)), against);

  test("is not faulted for rows that it does not use, or for places", () => {
    const withVulcan = templateOf(LEEDS, addingPlaces({ name: "Vulcan", orbit: 13 }));
    expect(checkOf(shipUnder(LEEDS, GILDING), withVulcan).passes).toBe(true);
  });

  test("with a lowered price is caught", () => {
    const check = checkOf(shipUnder(CHEAP, GILDING));
    expect([check.passes, ...under("Catalogue", check), ...under("Prices", check)]).toEqual([
      false,
      "Part: =Gilding* | Cost 100 | Cost 600 | Astronef",
      "Astronef | £177,282 | £178,282",
    ]);
  });

  test("with a one-off that passes for a part is caught, unless its figures are the part's", () => {
    const check = checkOf(shipUnder(LEEDS, part(" =gilding* ", 100)));
    expect([check.passes, ...under("One-offs with a part's name", check)]).toEqual([
      false,
      "=Gilding* | Cost 100 | Cost 600 | Astronef",
    ]);
    expect(under("Prices", check)).toEqual(["Astronef | £177,182 | £177,682"]);
    expect(checkOf(shipUnder(LEEDS, part("=Gilding*", 600))).passes).toBe(true);
  });

  test("with any other one-off passes, and lists it for the referee", () => {
    const check = checkOf(shipUnder(LEEDS, part("Gildings", 1)));
    expect([check.passes, check.lead[1], ...under("One-offs that the member priced", check)]).toEqual([
      true,
      "The member priced 1 one-off, which you must judge.",
      expect.stringMatching(/^Astronef: .*Gildings/),
    ]);
  });

  test("that leaves out the club's change to one of the book's rows is caught, if it uses that row", () => {
    const strict = { ...club, catalogue: { hulls: [], makes: [], parts: [{ name: "Lifeboat", crew: 1 }] } };
    const passes = (lifeboats) => checkOf({ ...shipUnder(LEEDS), lifeboats }, strict).passes;
    expect([passes(0), passes(1)]).toEqual([true, false]);
  });

  test("is judged on another game's rule only if it can carry that", () => {
    const houseRules = { ...club.houseRules, [ETHER_RULE.name]: ETHER_RULE.value + 1 };
    expect(checkOf(shipUnder(LEEDS), { ...club, houseRules }).passes).toBe(kind === "link");
  });
});

describe("the command", () => {
  const path = scratchFolder();
  const against = (given, template = path("club.xlsx")) => astrowright("audit", given, "--against", template);

  beforeAll(async () => {
    writeFileSync(path("referee.xlsx"), await writeXlsx(honest));
    writeFileSync(path("cheap.json"), designToJson(shipUnder(CHEAP, GILDING)));
    await astrowright("convert", path("referee.xlsx"), "--club-template", "-o", path("club.xlsx"));
  });

  test("exits 0 for the club's rules, and 1 for a lowered price", async () => {
    for (const given of [path("referee.xlsx"), path("club.xlsx"), linkOf(shipUnder(LEEDS, GILDING))])
      expect(await against(given)).toMatchObject({ status: 0, out: expect.stringMatching(/^Passes/), err: "" });
    expect(await against(path("cheap.json"))).toMatchObject({
      status: 1,
      out: expect.stringMatching(/Part: =Gilding\* +Cost 100 +Cost 600 +Astronef\n[^]*£177,282 +£178,282/),
    });
  });

  test("exits 2, naming the file, if either cannot be used", async () => {
    expect(await against(path("club.xlsx"), path("cheap.json"))).toEqual(refusal("cheap.json: This is not an .xlsx"));
    expect(await against(path("none.xlsx"))).toEqual(refusal("none.xlsx: There is no such file"));
    expect(await against(path("cheap.json"), "")).toEqual(refusal("There is no such file"));
  });
});
