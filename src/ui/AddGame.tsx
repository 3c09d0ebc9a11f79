import { useMemo, useState, type ReactNode } from "react";
import { useAction } from "./Action";
import { GameAdding, type Adding, type MissingGame } from "./missingGame";
import { useWorkbook } from "./workbook";

type AddProps = Pick<Adding, "add">;

function AddGame({ add, missing }: AddProps & { missing?: MissingGame }) {
  const { book } = useWorkbook();
  const { button, busy, outcome } = useAction();
  return (
    <>
      {missing && (
        <div className="card">
          This game's sheets and rules are not in the workbook yet. They are added when you first start or save
          something here.
          <div className="buttons">
            {button(busy ? "Adding…" : "Add them now", ({ write }) => add(write, book, missing))}
          </div>
        </div>
      )}
      {outcome}
    </>
  );
}

/** Offers to add a game at the top of a page, while anything on the page needs one that is missing. */
export function OfferingGames({ add, children }: AddProps & { children: ReactNode }) {
  const [missingGames, setMissingGames] = useState<MissingGame[]>([]);
  const adding = useMemo<Adding>(
    () => ({
      add,
      want(missing) {
        setMissingGames((all) => [...all, missing]);
        return () => setMissingGames((all) => all.filter((other) => other !== missing));
      },
    }),
    [add],
  );
  return (
    <GameAdding.Provider value={adding}>
      <AddGame add={add} missing={missingGames[0]} />
      {children}
    </GameAdding.Provider>
  );
}
