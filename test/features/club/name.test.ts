import { BLANK_SHIP } from "../../../src/features/ship/rules/samples";
import { readClubRules } from "../../../src/features/ship/sheets/clubRules";
import { planOf, workbookFor } from "../../../src/features/template/template";
import { sum } from "../../../src/lib/maths/numbers";
import { MARGIN_INCHES } from "../../../src/workbook/model/book";
import { Names } from "../../../src/workbook/model/names";
import { compared, linesOf } from "../../support/copies";
import { overlaid, typed } from "../../support/edits";

const club = { name: "=Leeds * Aeronauts", version: "1.10" };
const book = workbookFor({ ...BLANK_SHIP, club }, "plain", []);

test("the name and version are unlocked text, and are read as they were typed", () => {
  for (const name of ["ClubName", "ClubVersion"])
    expect(new Names(book).cell(name).style).toMatchObject({ format: "@", unlocked: true });
  expect(readClubRules(book).club).toEqual(club);
});

test("compare shows a version that differs", async () => {
  expect(linesOf(await compared(book, overlaid(book, typed({ ClubVersion: "1.1" }))))).toEqual([
    "About | Version | 1.10 | 1.1",
  ]);
});

test("About still fits a page of Letter, the shorter paper", () => {
  const { widths, heights } = planOf("About");
  const { side, top, bottom } = MARGIN_INCHES;
  const scale = (612 - 2 * 72 * side) / (5.25 * sum(widths));
  expect(scale * sum(Object.values(heights))).toBeLessThan(792 - 72 * (top + bottom));
});
