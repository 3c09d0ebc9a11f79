/** The line of the Ship sheet that says whether the ship can make the Travel sheet's journey. */

import { result, text, working } from "../../../workbook/layout/cells";
import type { Planner } from "../../../workbook/layout/planner";
import { LEFT, STYLES } from "../../../workbook/layout/styles";
import { isEnough, JOURNEY_TESTS } from "./travelShip";

export function journeyVerdict(sheet: Planner): void {
  sheet.gap();
  sheet.heading({ "A:K": "The journey on the Travel sheet" });
  const formula =
    'IFERROR(IF(AND(TravelOK,ShipOK),TEXTJOIN(" ",TRUE,JourneyPhrases),"See the banners."),"There is no Travel sheet.")';
  sheet.line({ "A:K": result("JourneyVerdict", formula, { label: "Whether the ship can make the journey" }, LEFT) });
  const first = sheet.row + 1;
  const line = (label: string, words: string) =>
    sheet.line({ A: text(label, STYLES.working), "B:K": working(label, words) });
  line("The journey", 'FromPlace&" to "&ToPlace&" and back."');
  for (const test of JOURNEY_TESTS)
    line(test.label, `"${test.label}: "&IF(${isEnough(test, test.input)},"yes.","NO.")`);
  sheet.nameRows("JourneyPhrases", "B", first);
}
