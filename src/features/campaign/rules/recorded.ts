/** A ship's design as a cell of the journal records it. */
import { keysOf } from "../../../lib/records";
import { Rules, rulesOf } from "../../catalogue/constants";
import { overlaid } from "../../catalogue/rowChanges";
import type { ClubRules } from "../../catalogue/rows";
import { withRowsFound } from "../../ship/rules/catalogued";
import { DESIGN_FIELDS, under, type Design } from "../../ship/rules/design";
import { designFromJson, designToData } from "../../ship/rules/designFile";
import { publicPart } from "../../ship/rules/publicDesign";

/** Changing one of these is no refit. */
const DETAILS = keysOf(DESIGN_FIELDS).filter((key) => key === "year" || DESIGN_FIELDS[key].kind.type === "text");

export const withDetailsOf = (design: Design, other: Design): Design => ({
  ...design,
  ...Object.fromEntries(DETAILS.map((key) => [key, other[key]])),
});

export function recorded(whole: Design): string {
  const { notes: _, ...design } = publicPart(whole);
  return JSON.stringify(designToData(under(design, { houseRules: {}, catalogue: design.catalogue })));
}

/** Under the workbook's rules. It keeps any row of the catalogue that has since been deleted. */
export function designRecorded(text: string, club: ClubRules): Design {
  const design = designFromJson(text);
  const catalogue =
    design.catalogue && club.catalogue
      ? overlaid(design.catalogue, club.catalogue)
      : (club.catalogue ?? design.catalogue);
  return withRowsFound(under(design, { ...club, catalogue }));
}

/** The workbook's rules, with any rows that such a design has kept. */
export function rulesFor(design: Design, rules: Rules): Rules {
  const { hulls, makes, items } = rulesOf(design);
  return { ...rules, hulls, makes, items };
}
