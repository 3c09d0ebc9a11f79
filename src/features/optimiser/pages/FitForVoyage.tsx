import { pounds } from "../../../lib/text/words";
import { useAction, type Work } from "../../../ui/Action";
import { useLongWork } from "../../../ui/LongWork";
import { Fresh } from "../../../ui/Result";
import { type Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import { shipResult } from "../../ship/rules/result";
import { refit } from "../../ship/sheets/applyDesign";
import { type VoyageProps } from "../../travel/pages/Replanning";
import { fitFor } from "../rules/fitFor";
import { Proposed } from "./Proposed";

export function FitForVoyage({ design, tour, rules, sheet }: VoyageProps) {
  const fitted = useLongWork<Design>([design, tour, rules, sheet]);
  const { button, outcome } = useAction(sheet);
  const apply =
    (shipSheet: string, ship: Design): Work =>
    async ({ write }) => {
      await write((book) => refit(book, shipSheet, ship));
      fitted.clear();
      return `${shipName(ship)} is refitted, and costs ${pounds(shipResult(ship).totalCost)}.`;
    };
  const { result } = fitted;
  return (
    <>
      <p className="aside">
        The hull and payload stay the same. The ship gets the supplies, charge and acceleration that this voyage needs,
        with none to spare, and the cheapest engines that handle as well as its current ones. Any warning is about the
        ship in general, and does not stop this voyage.
      </p>
      <div className="buttons">
        {button("Fit for this voyage", () => fitted.start(() => fitFor(design, tour, rules)))}
      </div>
      {fitted.view}
      {result && (
        <Fresh of={fitted} otherwise="The ship or the voyage has changed. Fit the ship again.">
          <Proposed
            ship={{ design, rules }}
            design={result}
            apply={(buttonProps) =>
              sheet ? (
                button("Apply", apply(sheet, result), buttonProps)
              ) : (
                <small>To apply this, give the ship a sheet: Design &gt; New ship.</small>
              )
            }
          />
        </Fresh>
      )}
      {outcome}
    </>
  );
}
