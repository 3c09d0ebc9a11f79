import { useState } from "react";
import { Choice, useForm } from "../../../ui/Form";
import { inventorCalled, type Inventor } from "../sheets/ledger";
import { WHOSE_FIELDS } from "../sheets/ledgerLists";

const FIELDS = { inventor: { ...WHOSE_FIELDS.inventor, label: "The new inventor's name" } };

/** Whose an invention is: one of the ledger's inventors, or a newcomer. It follows the row's `cell` until it is changed. */
export function useInventor(inventors: Inventor[], cell?: string) {
  const form = useForm(FIELDS, {}, { inventor: cell });
  const [isNew, setIsNew] = useState(false);
  const name = form.value?.inventor;
  const isWanting = isNew && !name?.trim();
  const known = isWanting ? undefined : inventorCalled(inventors, name);
  const isTyped = isNew || !known;
  const choose = (chosen?: Inventor) => {
    setIsNew(!chosen);
    form.set({ inventor: chosen?.row === undefined ? undefined : chosen.name });
  };
  const view = inventors.length > 0 && (
    <>
      <Choice
        label={WHOSE_FIELDS.inventor.label}
        value={isTyped ? undefined : known}
        options={[...inventors, undefined]}
        labelOf={(each) => each?.name ?? "(a new inventor)"}
        onChange={choose}
      />
      {isTyped && form.view}
    </>
  );
  return { name, known, isWanting, view, settle: () => setIsNew(false), reset: () => (setIsNew(false), form.reset()) };
}
