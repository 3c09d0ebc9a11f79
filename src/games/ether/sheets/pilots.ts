/** A flyer's pilot, who is a person on the Roster. */
import {
  attributes,
  fromRoster,
  NOT_LISTED,
  peopleIn,
  personAt,
  personColumns,
  personField,
} from "../../../features/campaign/sheets/people";
import { Filled } from "../../../lib/fields/kinds";
import { FAULT } from "../../../workbook/layout/styles";
import type { List } from "../../../workbook/lists/definition";
import { ListInBook } from "../../../workbook/lists/listInBook";
import type { Book } from "../../../workbook/model/book";
import { FLYER_FIELDS } from "../rules/forces";

export const PILOTS = attributes({
  fields: { skill: { ...FLYER_FIELDS.pilotSkill, label: "Pilot Ether Flyer" } },
  headings: { skill: "Ether Piloting" },
});

/** A flyer needs one or the other. Pilot skill is for a pilot who has no name. */
export const PILOT_FIELDS = {
  pilot: { ...personField("Pilot"), optional: true, since: 3 },
  pilotSkill: { ...FLYER_FIELDS.pilotSkill, optional: true },
} as const;

const OWN = fromRoster(PILOTS, "skill");

export const PILOT_COLUMNS: NonNullable<List["worked"]> = {
  results: [
    {
      key: "skillInUse",
      label: "Skill in use",
      formula: `IF({tag}<0,{typed},IF({person},{pilots},"${NOT_LISTED}"))`,
      style: { wrap: true },
      highlight: { formula: 'AND({skillInUse}<>"",NOT(ISNUMBER({skillInUse})))', ...FAULT },
    },
  ],
  workings: [
    ...personColumns("pilot"),
    {
      key: "pilots",
      label: "That person's skill",
      heading: "Theirs",
      formula: `IF({person},IF(${OWN}="","No skill",${OWN}),0)`,
    },
    {
      key: "typed",
      label: "The skill with no Pilot",
      heading: "Typed",
      formula: 'IF({pilotSkill}<>"",{pilotSkill},IF({name}="","","No pilot"))',
    },
  ],
};

/** The skill that the flyer on a row is flown with. */
export function pilotSkillOn(book: Book, table: ListInBook<List["fields"]>, row: number): number {
  const { pilot = "", pilotSkill } = table.read(row) as Filled<typeof PILOT_FIELDS>;
  if (pilot.trim())
    return new ListInBook(book, PILOTS).read(personAt(peopleIn(book), table, row, "pilot", pilot).row).skill;
  if (pilotSkill === undefined) throw table.rowError(row, "pilotSkill", "is blank. Type it, or name a Pilot");
  return pilotSkill;
}
