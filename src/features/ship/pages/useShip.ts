/** The ship in view, and the rules that apply to it. */
import { useMemo } from "react";
import { type Attempt, attempt } from "../../../lib/attempt";
import { useRead, useWorkbook } from "../../../ui/workbook";
import { type Book, idOf, sheetNamed } from "../../../workbook/model/book";
import { CONSTANTS, type Rules, rulesOf } from "../../catalogue/constants";
import type { Design } from "../rules/design";
import { readClubRules } from "../sheets/clubRules";
import { readDesign, shipInView } from "../sheets/readDesign";

export const readShipRules = (book: Book) => readClubRules(book);

const readRules = (book: Book) => rulesOf(readShipRules(book));

/** The workbook's rules, or the book's if it has no template. */
export const useRules = () => useRead(readRules);

export interface ShipInView {
  sheet: string;
  /** The sheet's id, which survives a rename. */
  id: string;
  design: Design;
  rules: Rules;
}

export function useShip(constants = CONSTANTS): Attempt<ShipInView> {
  const { book, shipSheet } = useWorkbook();
  return useMemo(
    () =>
      attempt(() => {
        const sheet = shipInView(book, shipSheet);
        const design = readDesign(book, sheet, constants);
        return {
          sheet,
          id: idOf(sheetNamed(book, sheet) ?? { name: sheet }),
          design,
          rules: rulesOf(design),
        };
      }),
    [book, shipSheet, constants],
  );
}
