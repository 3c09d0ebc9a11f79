/** The line of the Ship sheet that says whether the ship can make the Travel sheet's journey. */

import { result, text, working } from "../../../workbook/layout/cells";
import { layOutPhrases } from "../../../workbook/layout/phrases";
import type { Planner } from "../../../workbook/layout/planner";
import { LEFT, STYLES } from "../../../workbook/layout/styles";
import { isEnough, JOURNEY_TESTS } from "./travelShip";

export function journeyVerdict(sheet: Planner): void {
  sheet.gap();
  sheet.heading({ "A:K": "The journey on the Travel sheet" });
  const formula = 'IF(IFERROR(AND(TravelOK,ShipOK),FALSE),TEXTJOIN(" ",TRUE,JourneyPhrases),"See the banners.")';
  sheet.line({ "A:K": result("JourneyVerdict", formula, { label: "Whether the ship can make the journey" }, LEFT) });
  sheet.heading({ A: "Its tests", B: "<The ship has", C: "<Enough" });
  const answers = JOURNEY_TESTS.map((test) => {
    const { label, input, key } = test;
    sheet.line({ A: text(label, STYLES.working) });
    const has = sheet.put("B", working(`${label}: the ship has`, key === "supplyWeeks" ? `N(${input})` : input));
    const enough = sheet.put("C", working(label, isEnough(test, has)));
    return { label, when: "TravelOK", words: `${label}: {IF(${enough},"yes","NO")}.` };
  });
  layOutPhrases(sheet, "JourneyPhrases", [
    { label: "The journey", words: "{FromPlace} to {ToPlace} and back." },
    ...answers,
  ]);
}
