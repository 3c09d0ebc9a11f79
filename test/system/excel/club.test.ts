import { audit } from "../../../src/features/audit/audit";
import { isClean } from "../../../src/features/audit/findings";
import { readClubTemplate } from "../../../src/features/club/clubTemplate";
import { takeVersion } from "../../../src/features/club/take";
import { designFromData } from "../../../src/features/ship/rules/designFile";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { workbookFor } from "../../../src/features/template/template";
import { upTo } from "../../../src/lib/maths/numbers";
import { addingPlaces, ASTRONEF_PRICE, bookOf, ETHER_RULE, part, shipUnder, templateOf } from "../../support/club";
import { openExcel } from "../../support/excel";
import { lightened } from "../../support/light";
import { modelOf } from "../../support/model";
import { openWriter, unlike, YES } from "../../support/writer";

test("a version with 50 rows in each Table is taken between the stacked Tables, with one Undo", async () => {
  const many = (rowFor) => upTo(50).map(rowFor);
  const catalogue = {
    hulls: many((at) => ({ name: `Hull ${at}`, like: "cigar", price: 500 + at })),
    makes: many((at) => ({ name: `Make ${at}`, base: at, share: 0.1 })),
    parts: many((at) => part(`Part ${at}`, at)),
  };
  const houseRules = { LifeboatCost: 1000, MoonRunHours: 5, [ETHER_RULE.name]: ETHER_RULE.value + 1 };
  const rocks = upTo(5).map((at) => ({ name: `Rock ${at}`, orbit: 200 + at }));
  const club = { ...templateOf({ houseRules }, addingPlaces(...rocks)), catalogue };
  const own = { hulls: [], makes: [], parts: [part("Piano", 40), part("Part 49", 1)] };
  const excel = await openExcel(bookOf(shipUnder({ catalogue: own }, { name: "Piano" }, { name: "Part 49" })));
  const { writer, undo } = await openWriter();
  const before = await excel.now();

  await takeVersion((decide, reading) => writer.writeAfresh(decide, reading, YES), club);
  const now = await excel.now();
  const parts = [...own.parts.slice(0, 1), catalogue.parts[49], ...catalogue.parts.slice(0, -1)];
  expect(readClubTemplate(now)).toEqual({ ...club, catalogue: { ...catalogue, parts } });
  expect(await excel.value("TotalCost")).toBeCloseTo(ASTRONEF_PRICE + 40 + 49, 0);
  expect(audit(now).filter((finding) => !isClean([finding]))).toEqual([]);

  await undo();
  expect([writer.state.undos, unlike(await excel.now(), before)]).toEqual([[], []]);
});

test("in the preview's grid, a name with a * is only itself", async () => {
  const hulls = [{ name: "c*", like: "cylinder", price: 900 }];
  const design = designFromData({ ...ASTRONEF, hull: "c*", catalogue: { hulls } });
  const excel = await openExcel(lightened(workbookFor(design, "plain", [])));
  excel.type("Lifeboats", 1);
  expect(await excel.value("TotalCost")).toBeCloseTo(modelOf({ ...design, lifeboats: 1 }).totalCost, 4);
});
