import { TEXT } from "../../../lib/fields/kinds";
import { listsSheet } from "../../../workbook/layout/lists";
import { list } from "../../../workbook/lists/definition";
import { TRAIT_FIELDS, TRAITS } from "../rules/background";
import { INVENTION_FIELDS, SUCCESS } from "../rules/invention";

export const CATALOGUE = list({
  name: "KnownInventions",
  formerName: "CatalogueTable",
  title: "Inventions",
  about:
    "The full list is in the Space: 1889 rulebook, which we do not have. These are the values from our sources. Add your own.",
  fields: {
    name: { label: "Invention", kind: TEXT },
    research: INVENTION_FIELDS.research,
    success: { label: INVENTION_FIELDS.success.label, kind: SUCCESS, optional: true },
  },
  examples: [
    { name: "Electric engine", research: 10, success: -1 },
    { name: "Horseless carriage", research: 2, success: 1 },
    { name: "Clockwork skates", research: 5, success: -1 },
    { name: "Hand lamp", research: 3 },
    { name: "Gravity control", research: 42 },
    { name: "Fuel refiner", success: -4 },
    { name: "Earthquake control", success: 5 },
  ],
  rows: 24,
});

export const TRAIT_LIST = list({
  name: "Traits",
  formerName: "TraitTable",
  title: "Traits",
  about:
    "Optional parts of a background. The source prices the prejudices of the age as weaknesses; change or clear them to suit your group.",
  fields: TRAIT_FIELDS,
  examples: TRAITS,
  rows: 8,
});

export const catalogueSheet = () =>
  listsSheet("Inventions list", "Known Inventions", "Prism", [40, 16, 18, 26], [CATALOGUE, TRAIT_LIST]);
