import { Fragment, useState } from "react";
import { changeWorkbook } from "../../excel/change";
import { readWorkbook } from "../../excel/read";
import { InputError } from "../../rules/kinds";
import { capitalised, counted } from "../../rules/words";
import { audit, unboundCells } from "../../workbook/audit/audit";
import { bySheet, isFault, verdictOn, type Finding } from "../../workbook/audit/findings";
import { remedies, restoration } from "../../workbook/audit/restore";
import { useAction } from "../parts/Action";
import { CellLink, Message } from "../parts/Message";

const EVERYTHING = { everything: true };
const MOST_SHOWN = 100;

const isRestorable = (finding: Finding) => isFault(finding) && !!finding.remedy;
const isSame = (a: Finding, b: Finding) => a.sheet === b.sheet && a.address === b.address && a.text === b.text;

export function Findings() {
  const [findings, setFindings] = useState<Finding[]>();
  const { button, outcome } = useAction();

  const run = async () => {
    setFindings(undefined);
    setFindings(audit(await readWorkbook(EVERYTHING)));
  };
  const restore = (wanted: Finding[]) => async () => {
    const isWanted = (finding: Finding) => wanted.some((each) => isSame(each, finding));
    const { mended } = await changeWorkbook((book) => restoration(book, isWanted), EVERYTHING);
    const rest = findings!.filter((finding) => !isWanted(finding));
    setFindings(rest.some(isFault) ? rest : undefined);
    return `Restored ${counted(mended, "cell or name", "cells and names")}. No input was touched. Audit again to confirm.`;
  };
  const repair = async () => {
    const { mended } = await changeWorkbook((book) => {
      const unbound = book.sheets.flatMap(unboundCells);
      if (unbound.length === 0)
        throw new InputError("None of our functions shows #NAME?, so there is nothing to repair.");
      return remedies(book, unbound);
    }, EVERYTHING);
    setFindings(undefined);
    return `Entered ${counted(mended, "formula")} again. If #NAME? remains, choose Astrowright again under Home > Add-ins.`;
  };

  return (
    <>
      <div className="buttons">
        {button("Audit", run, { appearance: "primary" })}
        {findings?.some(isRestorable) && button("Restore all", restore(findings.filter(isRestorable)))}
        {button("Repair #NAME?", repair)}
      </div>
      {outcome}
      {findings && <Message intent={findings.some(isFault) ? "warning" : "success"}>{verdictOn(findings)}</Message>}
      {bySheet(findings?.slice(0, MOST_SHOWN) ?? []).map(([sheet, found]) => (
        <Fragment key={sheet}>
          <h3>{sheet}</h3>
          {found.map((finding, index) => (
            <div key={index} className="entry">
              {finding.address && <CellLink spot={{ sheet, address: finding.address }}>{finding.address}</CellLink>}{" "}
              <strong>{capitalised(finding.kind)}.</strong> {finding.text}
              {isRestorable(finding) && (
                <div className="buttons">
                  {button("Restore", restore([finding]), { "aria-label": `Restore ${sheet}!${finding.address}` })}
                </div>
              )}
            </div>
          ))}
        </Fragment>
      ))}
      {findings && findings.length > MOST_SHOWN && (
        <p>And {findings.length - MOST_SHOWN} more. The astrowright command lists them all.</p>
      )}
    </>
  );
}
