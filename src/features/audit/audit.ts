/** The audit of a workbook against the template. The pane and the command both use this one. */
import { grouped } from "../../lib/records";
import { areaOf } from "../../workbook/model/address";
import { type Book } from "../../workbook/model/book";
import { Grid } from "../../workbook/model/grid";
import { editionOf, hasTemplate, NoTemplateError } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import { editionOfFormula, expectedFormula } from "../template/compareFormulas";
import { placements } from "../template/placement";
import { checkMadeFrom, templateFor } from "../template/template";
import { offerFindings } from "./catalogue";
import { constantFinding, formulaFinding, inputFinding } from "./cells";
import { isFault, type Finding } from "./findings";
import { listFindings, type FormulaCheck } from "./lists";
import { calculatorFor, Intact, resultFindings, unboundCells, unknownEntries, unknownInLists } from "./results";
import { deletedLines, missingSheets, nameFindings, pointerFindings, strayNumbers } from "./structure";
import { tableFindings, usesLostTable } from "./tables";

/** A deleted row or a sort breaks several names at once. They make one finding. */
function merged(findings: Finding[]): Finding[] {
  return [...grouped(findings, ({ sheet, text }) => `${sheet}!${text}`).values()].map((alike) => {
    const fixes = alike.flatMap(({ fix }) => fix ?? []);
    const lost = new Map(alike.flatMap(({ lost = [] }) => lost.map((input) => [input.name, input])));
    return {
      ...alike[0]!,
      ...(fixes.length > 1 && { fix: fixes }),
      ...(lost.size > 0 && { lost: [...lost.values()] }),
    };
  });
}

/** Findings in the order of the workbook's sheets and cells. `openWorkbook` gives an older workbook's template. */
export function audit(book: Book, made = templateFor(book)): Finding[] {
  if (!hasTemplate(book)) throw new NoTemplateError();
  const names = new Names(book);
  checkMadeFrom(names, made);
  const edition = editionOf(names);
  const placed = placements(names, made);

  const findings = [...missingSheets(made, placed), ...placed.flatMap((placement) => tableFindings(names, placement))];
  const intact: Intact = new Map(placed.map(({ sheet }) => [sheet, new Grid()]));
  const rewritten: Finding[] = [];
  const isLost = usesLostTable(names);
  const checkFormula: FormulaCheck = (placement, planned, address, cell) => {
    const { sheet } = placement;
    if (editionOfFormula(placement, planned, cell?.formula, address)) {
      const { top, left } = areaOf(address);
      return void intact.get(sheet)!.put(top, left, planned);
    }
    const spot = { sheet: sheet.name, address };
    const expected = expectedFormula(placement, planned, edition);
    const finding = { ...spot, ...formulaFinding(planned, cell, spot, expected) };
    const isRewritten = cell?.formula !== undefined && !!expected && isLost(expected, placement.tableAt(address));
    return isRewritten ? void rewritten.push(finding) : finding;
  };

  for (const placement of placed) {
    const sheet = placement.sheet.name;
    for (const { planned, address, cell } of placement.cells()) {
      const spot = { sheet, address };
      const found = planned.formula
        ? checkFormula(placement, planned, address, cell)
        : planned.field
          ? inputFinding(names, planned.field, planned, cell, spot)
          : planned.fixed && constantFinding(planned, cell, spot);
      if (found) findings.push({ ...spot, ...found });
    }
    for (const finding of [
      ...strayNumbers(placement),
      ...listFindings(names, placement, checkFormula),
      ...offerFindings(names, placement),
    ])
      findings.push(finding);
  }

  const broken = [
    ...placed.flatMap(deletedLines),
    ...nameFindings(names, placed),
    ...pointerFindings(names, made, placed),
    ...findings.filter(({ name }) => name),
  ];
  const badNames = broken.flatMap(({ name }) => name ?? []);
  const others = findings.filter(({ name }) => !name);
  // A formula is skipped only if the loss of its Table has been reported.
  if (!others.some(({ kind }) => kind === "broken table" || kind === "missing sheet"))
    for (const finding of rewritten) others.push(finding);
  const calculator = calculatorFor(book, intact, others, badNames);
  const unknown = placed.flatMap((placement) => [
    ...unknownEntries(placement, calculator),
    ...unknownInLists(book, placement, calculator),
  ]);
  for (const finding of unknown) others.push(finding);
  const unbound = unboundCells(book);
  const isExplained = others.some(isFault) || broken.length + unbound.length > 0;
  const all = [
    ...others,
    ...merged(broken),
    ...resultFindings(
      intact,
      unknown.length > 0 ? calculatorFor(book, intact, others, badNames) : calculator,
      isExplained,
    ),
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
