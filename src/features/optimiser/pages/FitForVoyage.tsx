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
    (hers: string, ship: Design): Work =>
    async ({ write }) => {
      await write((book) => refit(book, hers, ship));
      fitted.clear();
      return `${shipName(ship)} is refitted, and costs ${pounds(shipResult(ship).totalCost)}.`;
    };
  const { result } = fitted;
  return (
    <>
      <p className="aside">
        Her hull and payload stay. She gets the supplies, charge and acceleration that this voyage takes, with none to
        spare, and the cheapest engines that handle as well as hers. Any warning is about her in general, and does not
        stop this voyage.
      </p>
      <div className="buttons">
        {button("Fit her for this voyage", () => fitted.start(() => fitFor(design, tour, rules)))}
      </div>
      {fitted.view}
      {result && (
        <Fresh of={fitted} otherwise="The ship or the voyage has changed. Fit her again.">
          <Proposed
            ship={{ design, rules }}
            design={result}
            apply={(look) =>
              sheet ? (
                button("Apply", apply(sheet, result), look)
              ) : (
                <small>To apply this, give her a sheet: Design &gt; New ship.</small>
              )
            }
          />
        </Fresh>
      )}
      {outcome}
    </>
  );
}
