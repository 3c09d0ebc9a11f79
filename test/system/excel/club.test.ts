import { audit } from "../../../src/features/audit/audit";
import { isClean } from "../../../src/features/audit/findings";
import { readClubTemplate } from "../../../src/features/club/clubTemplate";
import { takeVersion } from "../../../src/features/club/take";
import { upTo } from "../../../src/lib/maths/numbers";
import { addingPlaces, ASTRONEF_PRICE, bookOf, ETHER_RULE, part, shipUnder, templateOf } from "../../support/club";
import { openExcel } from "../../support/excel";
import { openWriter, unlike, YES } from "../../support/writer";

test("a version with 500 rows in each Table is taken between the stacked Tables, with one Undo", async () => {
  const many = (rowFor) => upTo(500).map(rowFor);
  const catalogue = {
    hulls: many((at) => ({ name: `Hull ${at}`, like: "cigar", price: 500 + at })),
    makes: many((at) => ({ name: `Make ${at}`, base: at, share: 0.1 })),
    parts: many((at) => part(`Part ${at}`, at)),
  };
  const houseRules = { LifeboatCost: 1000, MoonRunHours: 5, [ETHER_RULE.name]: ETHER_RULE.value + 1 };
  const rocks = upTo(5).map((at) => ({ name: `Rock ${at}`, orbit: 200 + at }));
  const club = { ...templateOf({ houseRules }, addingPlaces(...rocks)), catalogue };
  const own = { hulls: [], makes: [], parts: [part("Piano", 40), part("Part 499", 1)] };
  const excel = await openExcel(bookOf(shipUnder({ catalogue: own }, { name: "Piano" }, { name: "Part 499" })));
  const { writer, undo } = await openWriter();
  const before = await excel.now();

  await takeVersion((decide, reading) => writer.writeAfresh(decide, reading, YES), club);
  const now = await excel.now();
  const parts = [...own.parts.slice(0, 1), catalogue.parts[499], ...catalogue.parts.slice(0, -1)];
  expect(readClubTemplate(now)).toEqual({ ...club, catalogue: { ...catalogue, parts } });
  expect(await excel.value("TotalCost")).toBeCloseTo(ASTRONEF_PRICE + 40 + 499, 0);
  expect(audit(now).filter((finding) => !isClean([finding]))).toEqual([]);

  await undo();
  expect([writer.state.undos, unlike(await excel.now(), before)]).toEqual([[], []]);
});
