import { audit } from "../../src/features/audit/audit";
import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { workbookFor } from "../../src/features/template/template";
import { throughLibreOffice } from "./libreoffice";

test("a workbook of every game that LibreOffice has recalculated and saved audits clean", async () => {
  const [saved] = await throughLibreOffice([workbookFor(ASTRONEF, "plain")]);
  expect(audit(saved)).toEqual([]);
});
