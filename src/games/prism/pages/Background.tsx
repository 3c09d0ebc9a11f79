import { Checkbox } from "@fluentui/react-components";
import { useState } from "react";
import { Applied, Apply } from "../../../features/campaign/pages/Apply";
import { answersTo, called } from "../../../features/campaign/rules/roster";
import { Addition } from "../../../features/campaign/sheets/journalEdits";
import { readJournal } from "../../../features/campaign/sheets/journalRows";
import { JOURNAL } from "../../../features/campaign/sheets/journalTable";
import { peopleIn } from "../../../features/campaign/sheets/people";
import { InputError, tick, tidy } from "../../../lib/fields/kinds";
import { listOf, pounds, quoted, signed } from "../../../lib/text/words";
import { useAction, type ButtonOptions } from "../../../ui/Action";
import { CalculatorResult } from "../../../ui/CalculatorForm";
import { Choice, useForm } from "../../../ui/Form";
import { useRoster } from "../../../ui/LeftOut";
import { Message, Problem } from "../../../ui/Message";
import { TableLink } from "../../../ui/TableLink";
import { useRead } from "../../../ui/workbook";
import { readList } from "../../../workbook/lists/readList";
import { withRoom } from "../../../workbook/lists/room";
import type { Book } from "../../../workbook/model/book";
import { hasTemplate } from "../../../workbook/model/identity";
import type { OnBadCell } from "../../../workbook/model/readCells";
import { calculateBackground } from "../calculations/prism";
import { BACKGROUND_FIELDS, startingMoney, TRAITS } from "../rules/background";
import type { Rules } from "../rules/constants";
import { GAME } from "../rules/source";
import {
  asListed,
  BACKGROUNDS,
  CHARACTER_NAME,
  readCharacters,
  removeCharacter,
  saveCharacter,
  savingTitle,
  traitsCell,
  traitsOf,
  type Character,
} from "../sheets/backgrounds";
import { TRAIT_LIST } from "../sheets/catalogue";
import { inventorCalled, readLedger, royaltiesOf } from "../sheets/ledger";
import { receiptsOf, STARTING_MONEY } from "../sheets/receipts";
import { useRules } from "./useRules";

const FIELDS = { name: { ...CHARACTER_NAME, optional: true }, ...BACKGROUND_FIELDS } as const;
/** No trait has this key, since none has a capital. */
const INVENTOR = "Inventor";

const readTraits = (book: Book, mark: OnBadCell) => (hasTemplate(book) ? readList(book, TRAIT_LIST, mark) : TRAITS);
const readAnyLedger = (book: Book, mark: OnBadCell) => (hasTemplate(book) ? readLedger(book, mark) : undefined);
const readPeople = (book: Book) => (hasTemplate(book) ? peopleIn(book, BACKGROUNDS) : []);

const keyOf = (trait: string) => tidy(asListed(trait));

/** The boxes to tick. Like any entry, each follows the character's row until the user changes it. */
function useTicks(traits: string[], saved: Character | undefined, basis: unknown) {
  const ticked = [...traitsOf(saved ?? {}).map(keyOf), ...(saved?.isInventor ? [INVENTOR] : [])];
  const keys = [...traits.map(keyOf), INVENTOR];
  const { value, set } = useForm(
    Object.fromEntries(keys.map((key) => [key, tick(key)])),
    {},
    Object.fromEntries(keys.map((key) => [key, ticked.includes(key)])),
    basis,
  );
  const has = (key: string) => !!value?.[key];
  const box = (key: string, label: string) => (
    <Checkbox key={label} label={label} checked={has(key)} onChange={(_, { checked }) => set({ [key]: !!checked })} />
  );
  return { has, box };
}

/** The Apply button for starting money, which each saved character gets once. */
function StartingMoney({ character, rules }: { character: Character; rules: Rules }) {
  const [who, money] = [character.name.trim(), startingMoney(character.wealth, rules)];
  const { value: journal = [] } = useRead(readJournal);
  const [paid] = receiptsOf(journal, STARTING_MONEY, who);
  const rows = (book: Book): Addition[] => {
    if (receiptsOf(readJournal(book), STARTING_MONEY, who).length > 0)
      throw new InputError("That has been applied already.");
    return [[JOURNAL, [{ who, kind: STARTING_MONEY, event: "Starting money.", money, game: GAME }]]];
  };
  return (
    <>
      <p>
        For the journal: {who} starts with {pounds(paid ? (paid.money ?? 0) : money)}.
      </p>
      {paid && Math.round((paid.money ?? 0) - money) !== 0 && (
        <Message intent="warning">
          This background gives {pounds(money)}. To use that, correct the journal's row.
        </Message>
      )}

      {paid ? (
        <Applied row={paid} />
      ) : (
        <Apply source={`${who}'s background`} title={`${who}'s starting money`} rows={rows} />
      )}
    </>
  );
}

export function BackgroundView() {
  const { value: listed = [], error: traitError, leftOut } = useRoster(readTraits);
  const { value: ledger, error: ledgerError, leftOut: unpaid } = useRoster(readAnyLedger);
  const { value: characters = [], error: tableError, leftOut: unread } = useRoster(readCharacters);
  const { rules, error: rulesError } = useRules();
  // It opens on the first saved character.
  const [chosen, setChosen] = useState(characters[0]?.name);
  const { value: people = [] } = useRead(readPeople);
  const [person, saved] = [called(people, chosen), called(characters, chosen)];
  const { value, view } = useForm(FIELDS, {}, saved ?? { name: person?.name }, person?.name);
  const { has, box } = useTicks(
    listed.map(({ name }) => name),
    saved,
    person?.name,
  );
  const { button, outcome } = useAction();

  const traits = listed.filter(({ name }) => has(keyOf(name)));
  const unknown = traitsOf(saved ?? {}).filter((trait) => !listed.some(({ name }) => keyOf(name) === keyOf(trait)));
  const isInventor = has(INVENTOR);
  const error = traitError ?? rulesError ?? (isInventor ? ledgerError : undefined);
  const name = value?.name?.trim();
  // A character who has nothing in the ledger gets the first inventor's royalties.
  const own = ledger && inventorCalled(ledger.inventors, person?.name ?? name);
  const earner = ledger?.works.some(({ inventor }) => inventor === own) ? own : ledger?.inventor;
  const royalties = ledger && earner && royaltiesOf(ledger, earner);
  const character =
    value && name
      ? { ...value, name, isInventor, traits: traitsCell([...traits.map((trait) => trait.name), ...unknown]) }
      : undefined;
  const save = (label: string, over?: string, style?: ButtonOptions) =>
    button(
      label,
      async ({ write }) => {
        if (!character) return;
        const saving = (book: Book) => saveCharacter(book, character, over);
        await (over === undefined ? withRoom(write, BACKGROUNDS, saving, savingTitle(character)) : write(saving));
        setChosen(character.name);
        return `Saved ${character.name}.`;
      },
      { ...style, disabled: !character },
    );

  return (
    <>
      {people.length > 0 && (
        <Choice
          label="On the Roster"
          value={person?.name}
          options={[...people.map((each) => each.name), undefined]}
          labelOf={(each) => each ?? "(a new character)"}
          onChange={setChosen}
        />
      )}
      {tableError && <Problem error={tableError} />}
      {unread}
      {view}
      {leftOut}
      <div className="checks">
        {listed.map((trait) => box(keyOf(trait.name), `${trait.name} (${signed(trait.points)})`))}
        {box(
          INVENTOR,
          earner
            ? `Has the royalties of ${earner.name} (${pounds(royalties ?? 0)} a month)`
            : "Has the ledger's royalties",
        )}
      </div>
      {unknown.length > 0 && !traitError && (
        <Message intent="warning">
          The points leave out {listOf(unknown.map(quoted), "and")}, which the table of traits does not have.
        </Message>
      )}
      <div className="buttons">
        {save("Save", person?.name, { appearance: "primary" })}
        {person && name && !answersTo(person, name) && save("Save as new character")}
        {saved &&
          button("Remove", async ({ write }) => {
            await write((book) => removeCharacter(book, saved.name));
            return `Removed ${saved.name}'s background.`;
          })}
        {value && !name && <small>Name the character to save the background.</small>}
      </div>
      {outcome}
      {isInventor && unpaid}
      {error ? (
        <Problem error={error} />
      ) : (
        value && (
          <CalculatorResult
            calculate={(note) => calculateBackground(value, traits, (isInventor && royalties) || 0, rules, note)}
          />
        )
      )}
      {saved && !rulesError && value?.wealth === saved.wealth && <StartingMoney character={saved} rules={rules} />}
      <p className="aside">
        The referee prices associates, authority, duty and crime. A weakness is negative. You can edit{" "}
        <TableLink name={TRAIT_LIST.name}>the traits</TableLink> and{" "}
        <TableLink name={BACKGROUNDS.name}>the saved characters</TableLink> in the workbook.
      </p>
    </>
  );
}
