/** The audit of a workbook against the template. The pane and the command both use this one. */
import { areaOf } from "../../workbook/model/address";
import { type Book } from "../../workbook/model/book";
import { editionOf, hasTemplate, NoTemplateError } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import { editionOfFormula, expectedFormula } from "../template/compareFormulas";
import { placements } from "../template/placement";
import { checkMadeFrom, templateFor } from "../template/template";
import { constantFinding, formulaFinding, inputFinding } from "./cells";
import { isFault, type Finding } from "./findings";
import { listFindings } from "./lists";
import { calculatorFor, resultFindings, unboundCells, unknownEntries, type IntactCell } from "./results";
import { missingSheets, nameFindings, strayNumbers } from "./structure";

/** Findings in the order of the workbook's sheets and cells. `openWorkbook` gives an older workbook's template. */
export function audit(book: Book, made = templateFor(book)): Finding[] {
  if (!hasTemplate(book)) throw new NoTemplateError();
  const names = new Names(book);
  checkMadeFrom(names, made);
  const edition = editionOf(names);
  const placed = placements(names, made);

  const findings = missingSheets(made, placed);
  const intact: IntactCell[] = [];

  for (const placement of placed) {
    const sheet = placement.sheet.name;
    for (const { planned, address, cell } of placement.cells()) {
      const spot = { sheet, address };
      const found = planned.formula
        ? !editionOfFormula(placement, planned, cell?.formula) &&
          formulaFinding(planned, cell, spot, expectedFormula(placement, planned, edition))
        : planned.field
          ? inputFinding(names, planned.field, planned, cell, spot)
          : planned.fixed && constantFinding(planned, cell, spot);
      if (found) findings.push({ ...spot, ...found });
      else if (planned.formula) intact.push([placement, address, planned]);
    }
    for (const finding of [...strayNumbers(placement), ...listFindings(book, placement, intact)])
      findings.push(finding);
  }

  const broken = nameFindings(names, placed);
  const badNames = broken.map(({ name }) => name);
  const calculator = calculatorFor(book, intact, findings, badNames);
  findings.push(...placed.flatMap((placement) => unknownEntries(placement, calculator)));
  const unbound = unboundCells(book);
  const isExplained = findings.some(isFault) || broken.length + unbound.length > 0;
  const all = [
    ...findings,
    // A deleted row takes several names with it.
    ...new Map(broken.map((finding) => [`${finding.sheet}!${finding.text}`, finding])).values(),
    ...resultFindings(intact, calculatorFor(book, intact, findings, badNames), isExplained),
    ...unbound,
  ];

  const place = ({ sheet, address = "A1" }: Finding) => ({
    sheet: book.sheets.findIndex(({ name }) => name === sheet),
    ...areaOf(address),
  });
  return all
    .map((finding) => ({ finding, ...place(finding) }))
    .sort((a, b) => a.sheet - b.sheet || a.top - b.top || a.left - b.left)
    .map(({ finding }) => finding);
}
