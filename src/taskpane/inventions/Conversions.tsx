import { changeWorkbook } from "../../excel/change";
import { counted, listOf } from "../../rules/words";
import type { Calculator } from "../../workbook/calculators/calculator";
import { CONVERSIONS } from "../../workbook/calculators/prism";
import { rosterConversion } from "../../workbook/roster";
import { Action } from "../parts/Action";
import { Reckoner } from "../parts/Reckoner";
import { Section } from "../parts/Section";

async function convertRoster() {
  const { rows, skills, select } = await changeWorkbook((book) => rosterConversion(book, book.selection!), {
    selection: "range",
  });
  return `Converted ${counted(rows, "row")} onto the sheet ${select!.sheet}.${skills.length > 0 ? ` Taken as skills: ${listOf(skills, "and")}.` : ""}`;
}

export function Conversions() {
  return (
    <>
      <Section title="A whole roster" open>
        <p>
          Select it with its headings, in any order: Str, Agl, End, Int and Chr, or Move, Wounds and Attacks. Any other
          column of numbers is taken as a skill.
        </p>
        <Action work={convertRoster}>Convert the selection</Action>
      </Section>
      {CONVERSIONS.map((conversion) => (
        <Reckoner key={conversion.title} of={conversion as Calculator} />
      ))}
    </>
  );
}
