/** The line of the Ship sheet that says whether the ship can make the Travel sheet's journey. */
import { guardedBy, result } from "../../../workbook/layout/cells";
import { type Planner } from "../../../workbook/layout/planner";
import { LEFT } from "../../../workbook/layout/styles";
import { isEnough, JOURNEY_TESTS } from "./travelShip";

export function journeyVerdict(sheet: Planner): void {
  const answers = JOURNEY_TESTS.map((test) => `" ${test.label}: "&IF(${isEnough(test, test.input)},"yes.","NO.")`);
  const verdict = `TravelFromPlace&" to "&TravelToPlace&" and back."&${answers.join("&")}`;
  const formula = `IFERROR(IF(TravelOK,${guardedBy("ShipOK")(verdict)},"See the problem on the Travel sheet."),"There is no Travel sheet.")`;
  sheet.gap();
  sheet.heading({ "A:J": "The journey on the Travel sheet" });
  sheet.line({ "A:J": result("JourneyVerdict", formula, { label: "Whether the ship can make the journey" }, LEFT) });
}
