import { DUEL } from "../../src/games/ether/rules/duel";
import { EXAMPLE_FLYERS, EXAMPLE_GUNS, armFlyers } from "../../src/games/ether/rules/forces";
import { writeXlsx } from "../../src/hosts/xlsx/write";
import { Session } from "../../src/lib/dice/session";
import { extendLog, readLog, shortenLog, startLog } from "../../src/workbook/logs/log";
import { nextClick } from "../support/quickPlay";
import { withChange } from "../support/writer";
import { printedText } from "./libreoffice";

test("a log prints one page wide and as long as it is, without its replay data", async () => {
  const book = { sheets: [], names: [] };
  const setup = { flyers: armFlyers(EXAMPLE_FLYERS, EXAMPLE_GUNS), houseRules: {} };
  withChange(book, startLog(book, DUEL, new Session(DUEL, setup, 3)));
  const now = () => readLog(book, DUEL, "DuelLog1").session;
  while (now().ask) withChange(book, extendLog(book, DUEL, "DuelLog1", nextClick(now()).given));
  const steps = now().entries.length;
  const files = [await writeXlsx(book), await writeXlsx(withChange(book, shortenLog(book, "DuelLog1", 5)))];

  const [whole, short] = files.map((file) => printedText(file).split("\f").slice(0, -1));
  expect(whole.length).toBeGreaterThan(1);
  for (const page of whole) expect(page).toMatch(/^ *\d+ +\d+ +\w.* generator$/m);
  expect(whole.at(-1)).toMatch(new RegExp(`^ *${steps - 1} +\\d+ `, "m"));
  expect(whole.join("")).not.toMatch(/For replay|Check|"format"|initiative roll:/);
  expect(short).toHaveLength(1);
});
