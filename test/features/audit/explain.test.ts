import { Explainer } from "../../../src/features/audit/explain";
import { FLEET } from "../../../src/features/fleet/sheets/fleetTable";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { openWorkbook } from "../../../src/features/template/open";
import { workbookFor } from "../../../src/features/template/template";
import { describeSpot, spotNamed } from "../../../src/workbook/edits/change";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { Names } from "../../../src/workbook/model/names";
import { cellsOf } from "../../support/books";
import { withCells } from "../../support/edits";
import { savedWorkbook } from "../../support/fixtures";
import { reversed } from "../../support/rearranged";

const astronef = workbookFor(ASTRONEF, "add-in");
const explain = (name, book = astronef) => new Explainer(book).explain(spotNamed(new Names(book), name));

test("a formula is given in words and in numbers, with its unit and source", () => {
  expect(explain("CrystalLifeMonths")).toMatchObject({
    label: "Crystal life",
    unit: "months",
    source: "Worldbook 3.3.3",
    role: "template formula",
    reading: { inWords: "Crystal width × Crystal life factor ÷ Maximum acceleration", inNumbers: "3.3187 × 25 ÷ 5" },
    terms: [{ label: "Crystal width" }, { value: 25 }, { value: 5 }],
  });
});

test("a function is explained by its plain formula, with the ruling that applies", () => {
  expect(explain("CoreMass")).toMatchObject({
    calls: [
      {
        id: "COREMASS",
        plainFormula: {
          formula: expect.stringMatching(/^SQRT\(EnduranceWeeks.*CrystalMass\*CoreFactor/),
          inNumbers: expect.stringMatching(/^√\(52.*21\.9299 × 0\.5/),
          value: expect.closeTo(23.88, 2),
        },
      },
    ],
    rulings: [{ topic: "Core mass" }],
  });
});

test("a choice shows the chosen value, and the cell that selected it", () => {
  const { reading, terms } = explain("AirSpeed");
  expect([reading.inWords, reading.inNumbers, terms.slice(-2).map(({ label }) => label)]).toEqual([
    expect.stringMatching(/ × Cigar: Speed in use$/),
    expect.stringMatching(/ × 1\.1$/),
    ["Cigar: Speed in use", "The hull's row"],
  ]);
});

test("format 2 is explained by its own template, with the choice that it made", async () => {
  const { book, template } = await openWorkbook(await savedWorkbook("add-in", { format: 2 }));
  const { role, terms } = new Explainer(book, template).explain(spotNamed(new Names(book), "MachineryShare"));
  expect([role, ...terms.map(({ label }) => label)]).toEqual([
    "template formula",
    "Redgrave Standard: share",
    "Engine make, option number",
  ]);
});

describe("in a Table", () => {
  const fleet = new ListInBook(astronef, FLEET);
  const inFleet = (key) => describeSpot(fleet.spotOf(fleet.rows[0], key));
  const typedIn = (formula, book = astronef) =>
    explain(inFleet("airSpeed"), withCells(book, { [inFleet("airSpeed")]: { formula } }));

  test("a cell of the same row has its label and its value, in any spelling", () =>
    expect(typedIn("Fleet[[#This Row],[FirstClass]]*[@MaxAcceleration]")).toMatchObject({
      formula: "[@FirstClass]*[@MaxAcceleration]",
      reading: { inWords: "First-class berths × Maximum acceleration", inNumbers: "4 × 5" },
    }));

  test.each([
    ['SUMIF(Parts[Name],"Lifeboat",Parts[Volume])', "Lifeboat: volume", "24"],
    ["INDEX(Fleet[MaxAcceleration],1)+INDEX(Hulls[Speed],1)", "Maximum acceleration + Cigar: air speed", "5 + 1.1"],
    [
      "SUMPRODUCT([@[FirstClass]:[SecondClass]],[@[FirstClass]:[SecondClass]])",
      "First-class berths × First-class berths",
      "4 × 4",
    ],
    [
      'MATCH("brick",Hulls[Name],0)',
      'the position of "brick" in the column Name of Hulls',
      'the position of "brick" in ("cigar"; "cylinder"; "brick")',
    ],
  ])("=%s is read as %s", (formula, inWords, inNumbers) =>
    expect(typedIn(formula).reading).toMatchObject({ inWords, inNumbers }),
  );

  test("a wildcard is not taken for one row", () =>
    expect(typedIn('SUMIF(Parts[Name],"Galley*",Parts[Volume])').reading.inWords).toBe(
      'the sum of the column Volume of Parts where the column Name of Parts is "Galley*"',
    ));

  test("a constant keeps its label after a sort", () =>
    expect(typedIn('SUMIF(Parts[Name],"Lifeboat",Parts[Volume])', reversed(astronef, "Parts")).terms).toMatchObject([
      { label: "Lifeboat: volume", value: 24 },
    ]));

  test("a call of ours is worked out from its row", () =>
    expect(explain(inFleet("crystalWidth")).calls).toMatchObject([
      { id: "CRYSTALWIDTH", plainFormula: { value: expect.closeTo(3.32, 2) } },
    ]));
});

test("the terms of the total cost lead down to inputs and rule constants", () => {
  const explainer = new Explainer(astronef);
  const ends = new Map();
  const descend = (spot) => {
    if (ends.has(describeSpot(spot))) return;
    const explanation = explainer.explain(spot);
    ends.set(describeSpot(spot), explanation);
    for (const term of explanation.terms) descend(term.spot);
  };
  descend(spotNamed(new Names(astronef), "TotalCost"));
  const labelled = (role) => [...ends.values()].filter((each) => each.role === role).map(({ label }) => label);
  expect(labelled("input")).toEqual(
    expect.arrayContaining(["First-class berths", "Hull", "Core endurance", "Developing engine pairs"]),
  );
  expect(labelled("rule value")).toEqual(expect.arrayContaining(["Crystal divisor", "Cigar: plating"]));
});

test.each(["add-in", "plain"])("every formula of the %s edition has a label and an explanation", (edition) => {
  const book = workbookFor(ASTRONEF, edition);
  const explainer = new Explainer(book);
  const unexplained = cellsOf(book)
    .filter(({ cell }) => cell.formula && !cell.style.unlocked)
    .map(({ sheet, address }) => explainer.explain({ sheet, address }))
    .filter(
      ({ label, role, reading }) =>
        label.includes("!") ||
        role !== "template formula" ||
        /undefined|\[object/.test(reading.inWords + reading.inNumbers),
    );
  expect(unexplained).toEqual([]);
});

test("it explains the formula that is in the cell, and says that it was changed", () => {
  expect(
    explain("CoreCost", withCells(astronef, { CoreCost: { formula: "CoreMass*100", value: 2388 } })),
  ).toMatchObject({
    role: "changed formula",
    reading: { inWords: "Core mass × 100" },
    templateFormula: expect.stringContaining("CoreMass*CorePrice"),
  });
});

test("a user's own call is explained, with no template at all", () => {
  const cells = {
    A1: { value: 5 },
    B1: { formula: "2*_xldudf_ASTRO_CRYSTALWIDTH(A1,99.6)", value: 6.64 },
    C1: { formula: "ASTRO.TRAVELTABLE(1)" },
    D1: { formula: "1+(" },
  };
  const book = { sheets: [{ name: "Mine", cells }], names: [] };
  expect(explain("Mine!B1", book)).toMatchObject({
    role: "own formula",
    calls: [{ plainFormula: { inWords: "A1 × 99.6 ÷ 1 ÷ 150", inNumbers: "5 × 99.6 ÷ 1 ÷ 150" } }],
  });
  expect(explain("Mine!C1", book).calls).toEqual([
    { id: "TRAVELTABLE", source: "Worldbook 3.8", plainFormula: undefined },
  ]);
  expect(explain("Mine!D1", book)).toMatchObject({ formula: "1+(", terms: [] });
});

test("a cell that only shows a step of the working is explained as that step", () => {
  const [address] = Object.entries(astronef.sheets.find(({ name }) => name === "Ship").cells).findLast(
    ([, { formula }]) => formula === "CrystalLifeMonths",
  );
  expect(new Explainer(astronef).explain({ sheet: "Ship", address })).toMatchObject({
    spot: { address },
    reading: { inNumbers: "3.3187 × 25 ÷ 5" },
  });
});
