import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { inflateSync } from "node:zlib";
import { readXlsx } from "../../src/hosts/xlsx/read";
import { writeXlsx } from "../../src/hosts/xlsx/write";
import { findProgram } from "../../tools/programs";
import { cellsOf, unformatted } from "../support/books";

// Unless told to recalculate, LibreOffice keeps the stored results, and would only repeat our own numbers to us.
const settings = (recalculate) => `<?xml version="1.0"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry"><item oor:path="/org.openoffice.Office.Calc/Formula/Load"><prop oor:name="OOXMLRecalcMode" oor:op="fuse"><value>${recalculate ? 0 : 1}</value></prop></item></oor:items>`;

// A new profile takes longer than most conversions, so a test file keeps its own.
const profile = mkdtempSync(join(tmpdir(), "astrowright-"));
mkdirSync(join(profile, "user"));
afterAll(() => rmSync(profile, { recursive: true, force: true }));

/** Opens each file in LibreOffice and saves it again. */
export function convert(files, { format = "xlsx", recalculate = true } = {}) {
  const soffice = findProgram(["soffice", "libreoffice"], "SOFFICE", "libreoffice-calc");
  const folder = mkdtempSync(join(tmpdir(), "astrowright-"));
  try {
    writeFileSync(join(profile, "user/registrymodifications.xcu"), settings(recalculate));
    const paths = files.map(
      (bytes, index) => (writeFileSync(join(folder, `${index}.xlsx`), bytes), join(folder, `${index}.xlsx`)),
    );
    execFileSync(
      soffice,
      [
        `-env:UserInstallation=${pathToFileURL(profile)}`,
        "--headless",
        "--convert-to",
        format,
        "--outdir",
        join(folder, "out"),
        ...paths,
      ],
      { stdio: "pipe" },
    );
    return files.map((_, index) => readFileSync(join(folder, "out", `${index}.${format}`)));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function throughLibreOffice(books, options) {
  const files = [];
  for (const book of books) files.push(await writeXlsx(book));
  const results = [];
  for (const bytes of convert(files, options)) results.push(await readXlsx(bytes));
  return results;
}

/** The workbook with every stored result wrong, so that a right one is LibreOffice's own. */
export function withWrongResults(book) {
  const bare = unformatted(book);
  for (const { cell } of cellsOf(bare)) if (cell.formula) cell.value = -999;
  return bare;
}

function textOf(input) {
  const pdftotext = findProgram(["pdftotext"], "PDFTOTEXT", "poppler-utils");
  return execFileSync(pdftotext, ["-layout", "-", "-"], { input }).toString();
}

/** The words on the pages that a file prints. */
export const printedText = (file) => textOf(convert([file], { format: "pdf" })[0]);

/** The words on each page, and the smallest type on it in points, after scaling. */
export function printedPages(file) {
  const [pdf] = convert([file], { format: "pdf", recalculate: false });
  const texts = textOf(pdf).split("\f").slice(0, -1);
  // The pages' contents are the first streams, but for pictures.
  const streams = [...pdf.toString("latin1").matchAll(/([^\n]*)\nstream\n(.*?)\nendstream/gs)].filter(([, about]) =>
    /^<<\/Length \d+ 0 R\/Filter\/FlateDecode>>$/.test(about),
  );
  return texts.map((text, page) => {
    const drawn = inflateSync(Buffer.from(streams[page][2], "latin1")).toString("latin1");
    return { text, smallest: Math.min(...drawn.match(/[\d.]+(?= Tf)/g).map(Number)) };
  });
}
