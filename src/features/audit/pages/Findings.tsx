import { Fragment, useState } from "react";
import { capitalised, counted } from "../../../lib/text/words";
import { useAction, type ActionContext, type Work } from "../../../ui/Action";
import { CellLink, Message } from "../../../ui/Message";
import { Fresh, useResult } from "../../../ui/Result";
import { useWorkbook, writer } from "../../../ui/workbook";
import { CellError } from "../../../workbook/edits/change";
import { putBack, putBackLabel } from "../../../workbook/edits/putBack";
import { EVERYTHING } from "../../../workbook/edits/reading";
import type { Template } from "../../../workbook/layout/plan";
import type { Book } from "../../../workbook/model/book";
import { timeNow } from "../../../workbook/model/dates";
import { putBackRow } from "../../ship/sheets/catalogueEdits";
import { openWorkbook } from "../../template/open";
import { audit } from "../audit";
import { AFTER_FAULTS, bySheet, isClean, isClubRow, isFault, verdictOn, type Finding } from "../findings";
import { putReport } from "../reportSheet";
import { applyFixes, lostOn, promote, rebuild, restoreFindings, type Recalled } from "../restore";
import { unboundCells } from "../results";
import { LostInputs } from "./LostInputs";

const MOST_SHOWN = 100;

/** A long catalogue must not push a fault off the page. */
const firstOf = (findings: Finding[]) =>
  findings.toSorted((a, b) => Number(isClubRow(a)) - Number(isClubRow(b))).slice(0, MOST_SHOWN);

const isRestorable = (finding: Finding) => isFault(finding) && !!finding.fix;
const isDeletedRow = ({ kind, rebuild: sheet }: Finding) => kind !== "missing sheet" && !!sheet;
const isSame = (a: Finding, b: Finding) => a.sheet === b.sheet && a.address === b.address && a.text === b.text;

export function Findings() {
  const workbook = useWorkbook();
  const audited = useResult<Finding[]>(workbook.revision);
  const { value: findings } = audited;
  const { button, outcome } = useAction();
  /** The sheets of the template whose deleted rows wait for their values. */
  const [asking, setAsking] = useState<{ sheets: string[]; andTheRest: boolean }>();

  const auditAgain = async () => {
    const book = await writer.read(EVERYTHING);
    const { revision } = writer.state;
    audited.keep(audit(book, (await openWorkbook(book)).template), revision);
  };
  const run = async () => {
    audited.keep(undefined);
    setAsking(undefined);
    await auditAgain();
  };
  const restore =
    (wanted: Finding[]): Work =>
    async ({ write }) => {
      const isWanted = (finding: Finding) => wanted.some((each) => isSame(each, finding));
      const { template } = await openWorkbook(workbook.book);
      const { change } = await write((book) => restoreFindings(book, isWanted, template), EVERYTHING);
      await auditAgain();
      return `Restored ${counted(change.fixed, "cell or name", "cells and names")}. No input was changed.`;
    };
  /** Applies a fix that the user chose, and audits again. */
  const fixWith =
    (work: (write: ActionContext["write"], made: Template) => Promise<unknown>, report: string): Work =>
    async ({ write }) => {
      await work(write, (await openWorkbook(workbook.book)).template);
      await auditAgain();
      return report;
    };
  const putRowsBack =
    ({ sheets, andTheRest }: NonNullable<typeof asking>, recalled: Recalled[]): Work =>
    async ({ write }) => {
      const { template } = await openWorkbook(workbook.book);
      for (const sheet of sheets) {
        const own = lostOn(findings ?? [], [sheet]);
        await rebuild(
          write,
          template,
          sheet,
          recalled.filter(([input]) => own.includes(input)),
        );
      }
      // The rows have moved the other faults, and may have fixed them.
      if (andTheRest && audit(await writer.read(EVERYTHING), template).some(isRestorable))
        await write((book) => restoreFindings(book, isRestorable, template), EVERYTHING);
      setAsking(undefined);
      await auditAgain();
      return `The deleted rows are back${recalled.length > 0 ? ", with the values that you gave" : ""}.`;
    };
  const askOrPutBack = (sheets: string[], andTheRest = false): Work =>
    lostOn(findings ?? [], sheets).length > 0
      ? () => setAsking({ sheets, andTheRest })
      : putRowsBack({ sheets, andTheRest }, []);
  const withDeletedRows = [...new Set(findings?.flatMap((each) => (isDeletedRow(each) && each.rebuild) || []))];
  const restoreAll =
    withDeletedRows.length > 0 ? askOrPutBack(withDeletedRows, true) : restore(findings?.filter(isRestorable) ?? []);
  const offersFor = (finding: Finding): [label: string, Work][] => {
    const { kind, constant, row, replacement, rebuild: sheet } = finding;
    if (isRestorable(finding)) return [["Restore", restore([finding])]];
    if (kind === "old results")
      return [["Calculate", fixWith(() => writer.calculate(), "The workbook is calculated.")]];
    if (constant)
      return [
        [
          putBackLabel(constant),
          fixWith((write) => write((book) => putBack(book, constant)), `${constant.label} is ${constant.value} again.`),
        ],
      ];
    if (row)
      return [
        [
          putBackLabel({}),
          fixWith((write) => write((book) => putBackRow(book, row)), `${row.to!.name} is as in the book again.`),
        ],
      ];
    if (!sheet) return [];
    if (isDeletedRow(finding)) return [["Put the row back", askOrPutBack([sheet])]];
    const report = `${sheet} is rebuilt, as it is in a new workbook.`;
    const offers: [string, Work][] = [
      ["Rebuild the sheet", fixWith((write, made) => rebuild(write, made, sheet), report)],
    ];
    if (replacement)
      offers.unshift([
        `Use ${replacement}`,
        fixWith(
          (write, made) => write((book) => promote(book, made, replacement), EVERYTHING),
          `The other sheets now follow ${replacement}.`,
        ),
      ]);
    return offers;
  };
  const repair: Work = async ({ write }) => {
    const { change } = await write((book) => {
      const unbound = unboundCells(book);
      const misspelt = unbound.find(({ fix }) => !fix);
      if (misspelt && unbound.every(({ fix }) => !fix))
        throw new CellError(misspelt.text, { sheet: misspelt.sheet, address: misspelt.address! });
      return unbound.length > 0 ? applyFixes(book, unbound) : { title: "repairing", anyFormat: true, fixed: 0 };
    }, EVERYTHING);
    audited.keep(undefined);
    if (change.fixed === 0) return "None of our functions shows #NAME? now.";
    return `Entered ${counted(change.fixed, "formula")} again. If #NAME? remains, choose Astrowright again under Home > Add-ins.`;
  };
  const report: Work = async ({ write }) => {
    const { auditedReport } = await import(/* webpackChunkName: "audit-report" */ "../auditReport");
    const opened = await openWorkbook(workbook.book);
    const put = (book: Book) => putReport(book, auditedReport({ ...opened, book }, workbook.shipSheet), timeNow());
    const { change } = await write(put, EVERYTHING);
    await auditAgain();
    return `The audit is on the new sheet ${change.sheet}, with the house rules and how the price is calculated.`;
  };

  return (
    <>
      <div className="buttons">
        {button("Audit", run, { appearance: "primary" })}
        {button("Repair #NAME?", repair)}
        {findings && button("Put on a sheet", report)}
        {findings?.some((each) => isRestorable(each) || isDeletedRow(each)) &&
          button("Restore all", restoreAll, { disabled: audited.isStale })}
      </div>
      {asking && findings && !audited.isStale && (
        <LostInputs
          key={asking.sheets.join()}
          lost={lostOn(findings, asking.sheets)}
          confirm={(recalled) =>
            button("Restore with these values", putRowsBack(asking, recalled ?? []), {
              appearance: "primary",
              disabled: !recalled,
            })
          }
          onCancel={() => setAsking(undefined)}
        />
      )}
      {outcome}
      <Fresh
        of={audited}
        otherwise="The workbook has been edited. Audit it again."
        verdict={
          findings && (
            <Message intent={isClean(findings) ? "success" : "warning"}>
              {verdictOn(findings)} {findings.some(isFault) && AFTER_FAULTS}
            </Message>
          )
        }
      >
        {bySheet(firstOf(findings ?? [])).map(([sheet, found]) => (
          <Fragment key={sheet}>
            <h3>{sheet}</h3>
            {found.map((finding, index) => (
              <div key={index} className="entry">
                {finding.address && <CellLink spot={{ sheet, address: finding.address }}>{finding.address}</CellLink>}{" "}
                <strong>{capitalised(finding.kind)}.</strong> {finding.text}
                {offersFor(finding).length > 0 && (
                  <div className="buttons">
                    {offersFor(finding).map(([label, work]) => (
                      <Fragment key={label}>
                        {button(label, work, {
                          "aria-label": `${label} ${sheet}${finding.address ? `!${finding.address}` : ""}`,
                        })}
                      </Fragment>
                    ))}
                  </div>
                )}
              </div>
            ))}
          </Fragment>
        ))}
        {findings && findings.length > MOST_SHOWN && (
          <p>And {findings.length - MOST_SHOWN} more. The astrowright command lists them all.</p>
        )}
      </Fresh>
    </>
  );
}
