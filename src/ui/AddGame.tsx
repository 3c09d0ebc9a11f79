import { useMemo, useState, type ReactNode } from "react";
import { useAction } from "./Action";
import { GameAdding, type Adding, type MissingGame } from "./missingGame";
import { useWorkbook } from "./workbook";

type Lent = Pick<Adding, "add">;

function AddGame({ add, lack }: Lent & { lack?: MissingGame }) {
  const { book } = useWorkbook();
  const { button, busy, outcome } = useAction();
  return (
    <>
      {lack && (
        <div className="card">
          This game's sheets and rules are not in the workbook yet. They come when you first start or save something
          here.
          <div className="buttons">
            {button(busy ? "Adding…" : "Add them now", ({ write }) => add(write, book, lack))}
          </div>
        </div>
      )}
      {outcome}
    </>
  );
}

/** Heads a page with the offer of a game, while anything on it finds that the workbook lacks one. */
export function OfferingGames({ add, children }: Lent & { children: ReactNode }) {
  const [lacks, setLacks] = useState<MissingGame[]>([]);
  const adding = useMemo<Adding>(
    () => ({
      add,
      want(lack) {
        setLacks((all) => [...all, lack]);
        return () => setLacks((all) => all.filter((other) => other !== lack));
      },
    }),
    [add],
  );
  return (
    <GameAdding.Provider value={adding}>
      <AddGame add={add} lack={lacks[0]} />
      {children}
    </GameAdding.Provider>
  );
}
