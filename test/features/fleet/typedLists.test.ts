import { CONSTANTS } from "../../../src/features/catalogue/constants";
import { readFleetFile } from "../../../src/features/fleet/import/readFile";
import { theirFile } from "../../support/files";

const HEAD = "Name,Engine pairs,Acceleration,Endurance,Cargo,Notes";
const read = (...rows) => readFleetFile(new TextEncoder().encode([HEAD, ...rows].join("\n")), CONSTANTS);
const shown = async (reading, key) => (await reading).designs.map((design) => design[key]);

test.each([
  ["its notes blank", "Tern,2,2,26,1,200"],
  ["a comma for its blank notes", "Tern,2,2,26,1,200,"],
])("an unquoted 1,200 with %s is not read as 1", (_, row) =>
  expect(read("Gull,2,2,26,5,Old", row)).rejects.toThrow(/Row 3, column "Cargo": 1,200 could be one number/),
);

test("a quoted 1,200, a space after the comma and a column of codes are read", async () => {
  expect(await shown(read('Tern,2,2,26,"1,200",', "Gull,2,2,26,1, 200"), "cargoTons")).toEqual([1200, 1]);
  expect(await shown(read("Tern,2,2,26,1,200", "Gull,2,2,26,5,201"), "notes")).toEqual(["200", "201"]);
});

test.each([
  ["called a total", ["Total,5,5,56,30", "Tern,2,2,26,10", "Gull,3,3,30,20"]],
  ["with no name", [",5,5,56,30", "Tern,2,2,26,10", "Gull,3,3,30,20"]],
  ["of one column", ["Totals,,,,30", "Tern,2,2,26,10", "Gull,3,3,30,20"]],
])("a row of sums above the ships, %s, is not read as a ship", async (_, rows) => {
  const { designs, remarks } = await read(...rows);
  expect([designs.map(({ name }) => name), remarks]).toEqual([
    ["Tern", "Gull"],
    [expect.stringMatching(/row 2.*total of the rows below/)],
  ]);
});

test("quotation marks that are typed inside a cell stay, and one that is not closed is refused", async () => {
  expect(await shown(read('Tern,2,2,26,0,"Old Smoky" to the crew', 'Gull,2,2,26,0,Two 8" guns'), "notes")).toEqual([
    '"Old Smoky" to the crew',
    'Two 8" guns',
  ]);
  await expect(read("Gull,2,2,26", 'Tern,2,2,26,0,"Old Smo')).rejects.toThrow("Row 3: a quotation mark is not closed");
});

test.each([
  ['0 "months"', /column "Endurance".*must be in weeks.*"months"/],
  ["0\\ \\d\\a\\y\\s", /must be in weeks|date or a time/],
  ['0.0" weeks"', undefined],
  ["#,##0_);[Red](#,##0)", undefined],
])("a cell whose format is %s is read only in its column's unit", async (format, refusal) => {
  const file = await theirFile((sheet) => {
    sheet.addRows([HEAD.split(","), ["Tern", 2, 2, 6]]);
    sheet.getCell("D3").numFmt = format;
  });
  const weeks = shown(readFleetFile(file, CONSTANTS), "enduranceWeeks");
  await (refusal ? expect(weeks).rejects.toThrow(refusal) : expect(weeks).resolves.toEqual([6]));
});
