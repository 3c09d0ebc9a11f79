/** The line of the Ship sheet that says whether the ship can make the Travel sheet's journey. */

import { result } from "../../../workbook/layout/cells";
import { layOutPhrases } from "../../../workbook/layout/phrases";
import type { Planner } from "../../../workbook/layout/planner";
import { LEFT } from "../../../workbook/layout/styles";
import { isEnough, JOURNEY_TESTS } from "./travelShip";

export function journeyVerdict(sheet: Planner): void {
  sheet.gap();
  sheet.heading({ "A:K": "The journey on the Travel sheet" });
  const formula = 'IF(IFERROR(AND(TravelOK,ShipOK),FALSE),TEXTJOIN(" ",TRUE,JourneyPhrases),"See the banners.")';
  sheet.line({ "A:K": result("JourneyVerdict", formula, { label: "Whether the ship can make the journey" }, LEFT) });
  // Each test is one row below the heading, the journey and the rows of the tests before it.
  const testAt = (index: number) => `C${sheet.row + 4 + 2 * index}`;
  layOutPhrases(sheet, "JourneyPhrases", [
    { label: "The journey", words: "{FromPlace} to {ToPlace} and back." },
    ...JOURNEY_TESTS.flatMap((test, index) => [
      { label: test.label, when: isEnough(test, test.input), words: `${test.label}: yes.` },
      { label: `${test.label}: no`, when: `NOT(${testAt(index)})`, words: `${test.label}: NO.` },
    ]),
  ]);
}
