import { useState } from "react";
import { Choice, useForm } from "../../../ui/Form";
import { inventorCalled, type Inventor } from "../sheets/ledger";
import { WHOSE_FIELDS } from "../sheets/ledgerLists";

const FIELDS = { inventor: { ...WHOSE_FIELDS.inventor, label: "The new inventor's name" } };

/** Chooses the inventor: anyone on the Roster, or a new person. It follows the row's `cell` until it is changed. */
export function useInventor(all: Inventor[], cell: string | undefined, isEditing: boolean) {
  // A new invention is never filed under the example.
  const inventors = all.filter(({ isExample }) => isEditing || !isExample);
  const lacksFirst = inventors[0] !== all[0];
  const form = useForm(FIELDS, {}, { inventor: cell });
  const [isNew, setIsNew] = useState(false);
  const name = form.value?.inventor;
  const needsName = (isNew || lacksFirst || all.length === 0) && !name?.trim();
  const known = needsName ? undefined : inventorCalled(all, name);
  const isTyped = isNew || !known || !inventors.includes(known);
  const choose = (chosen?: Inventor) => {
    setIsNew(!chosen);
    form.set({ inventor: chosen === all[0] ? undefined : chosen?.name });
  };
  const view = (
    <>
      {all.length > 0 && (
        <Choice
          label={WHOSE_FIELDS.inventor.label}
          value={isTyped ? undefined : known}
          options={[...inventors, undefined]}
          labelOf={(each) => each?.name ?? "(a new inventor)"}
          onChange={choose}
        />
      )}
      {isTyped && form.view}
    </>
  );
  return { name, known, needsName, view, settle: () => setIsNew(false), reset: () => (setIsNew(false), form.reset()) };
}
