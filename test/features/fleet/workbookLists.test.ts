import { writeFileSync } from "node:fs";
import { astrowright, refusal, scratchFolder } from "../../support/cli";
import { foreignFile, merged } from "../../support/foreign";

const path = scratchFolder();
const fleet = (...described) => (
  writeFileSync(path("list.xlsx"), foreignFile(...described)),
  astrowright("fleet", path("list.xlsx"), "--json")
);

async function read(...described) {
  const { status, out, err } = await fleet(...described);
  if (status !== 0) throw new Error(err);
  return { designs: JSON.parse(out).map(({ design }) => design), err };
}

const HEAD = ["Name", "Engine pairs", "Acceleration", "Endurance", "Cargo", "Hull"];
const ship = (name, ...rest) => [name, 2, 2, 26, ...rest];
const listOf = (name, more) => ({ name, rows: [HEAD, ship(name)], ...more });
const inView = (tab) => ({ settings: `<bookViews><workbookView activeTab="${tab}"/></bookViews>` });

describe("the sheet that is read", () => {
  const fuller = { name: "Old", rows: [[...HEAD, "Year"], ship("Old")] };

  test.each(["hidden", "veryHidden"])("is never a %s sheet", async (state) => {
    const { designs, err } = await read([{ ...fuller, state }, listOf("New")]);
    expect(designs).toMatchObject([{ name: "New" }]);
    expect(err).toContain("Read the sheet New, and skipped Old (hidden).");
  });

  test("is the active sheet", async () => {
    expect((await read([fuller, listOf("New")], inView(1))).designs).toMatchObject([{ name: "New" }]);
  });

  test("is the list, when a cover sheet is active", async () => {
    const { designs, err } = await read([{ name: "Cover", rows: [["Name", "Notes"]] }, listOf("New")]);
    expect([designs, err]).toMatchObject([[{ name: "New" }], ""]);
  });

  test("is none, if the only list is hidden", async () => {
    expect(await fleet([{ name: "Cover", rows: [["Ships"]] }, listOf("Old", { state: "hidden" })])).toEqual(
      refusal("The list is on a hidden sheet, Old"),
    );
  });

  test("is found by reading only the top of the other sheets", async () => {
    const corrupted = { name: "Accounts", rows: `${"<row><c><v>1</v></c></row>".repeat(20_000)}<spoilt` };
    expect((await read([corrupted, listOf("New")])).designs).toMatchObject([{ name: "New" }]);
  });
});

describe("a merged cell", () => {
  const brick = { cargoTons: 10, hull: "brick" };

  test("applies to all its rows, whatever values are hidden under it", async () => {
    const rows = [HEAD, ship("Tern", 10, "brick"), ship("Skua"), ship("Auk", 99, "cigar"), ship("Gull", 3)];
    const { designs } = await read([{ rows, after: merged("E2:E4", "F2:F4") }]);
    expect(designs).toMatchObject([brick, brick, brick, { cargoTons: 3, hull: "cigar" }]);
  });

  test("that reaches the bottom of the sheet adds no ships", async () => {
    const rows = [HEAD, ship("Tern", 10, "brick"), ship("Skua", 10)];
    expect((await read([{ rows, after: merged("F2:F1048576") }])).designs).toMatchObject([brick, brick]);
  });

  test("does not turn one tall row into two ships", async () => {
    const after = merged(...[..."ABCD"].map((column) => `${column}2:${column}3`));
    const rows = [HEAD, ship("Tern"), ship("Tern")];
    expect((await read([{ rows, after }])).designs).toMatchObject([{ name: "Tern" }]);
  });

  test("joins two rows of headings", async () => {
    const rows = [
      ["Name", "Engines", undefined, undefined, "Cargo"],
      [undefined, ...HEAD.slice(1, 4)],
      ship("Tern", 10),
    ];
    const { designs } = await read([{ rows, after: merged("A1:A2", "B1:D1", "E1:E2") }]);
    expect(designs).toMatchObject([{ name: "Tern", cargoTons: 10 }]);
  });
});

describe("a date", () => {
  const dated = (serial) => ({ attributes: 's="1"', xml: `<v>${serial}</v>` });
  const under = (heading, serial, settings = "") => [
    [{ rows: [[...HEAD.slice(0, 4), heading], ship("Tern", dated(serial))] }],
    { formats: [16], settings },
  ];

  test.each([
    ["Cargo", 46024, "", "2026-01-02"],
    ["Year", 1888, "", "1905-03-02"],
    ["Year", 1900, '<workbookPr date1904="1"/>', "1909-03-15"],
  ])("under %s is refused", async (heading, serial, settings, date) => {
    expect(await fleet(...under(heading, serial, settings))).toEqual(
      refusal(`Row 2, column "${heading}": .*date.*${date}`),
    );
  });

  test("in the notes is kept as a date", async () => {
    expect((await read(...under("Notes", 1888))).designs).toMatchObject([{ notes: "1905-03-02" }]);
  });
});

test('a formula that gives "" is a blank, and a row of them is not a ship', async () => {
  const nothing = { attributes: 't="str"', xml: '<f>""</f><v></v>' };
  const { designs, err } = await read([{ rows: [HEAD, ship("Tern", nothing, nothing), HEAD.map(() => nothing)] }]);
  expect([designs, err]).toMatchObject([[{ name: "Tern", hull: "cigar" }], ""]);
});
