/** A ship from a short form, which a sentence can fill in. */
import { Field, Textarea, ToggleButton } from "@fluentui/react-components";
import { useMemo, useState, type ReactNode } from "react";
import { keysOf } from "../../../lib/records";
import { capitalised, listOf } from "../../../lib/text/words";
import { useAction, type Work } from "../../../ui/Action";
import { useForm } from "../../../ui/Form";
import { useLongWork } from "../../../ui/LongWork";
import { Message, Problem } from "../../../ui/Message";
import { Fresh } from "../../../ui/Result";
import { useRead } from "../../../ui/workbook";
import { CLASSES } from "../../catalogue/fittings";
import { replaceShip } from "../../fleet/sheets/fleet";
import { readShipRules, useShip } from "../../ship/pages/useShip";
import type { Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import { PLACE, placesUnder } from "../../travel/rules/places";
import { readTravelRules } from "../../travel/sheets/places";
import { BRIEF_FIELDS, readBrief } from "../rules/brief/brief";
import { shipFor, type Proposal } from "../rules/brief/proposal";
import { GUNS, ROLES, type Role } from "../rules/brief/roles";
import { ProposalDetails } from "./ProposalDetails";

/** Characters. */
const LONGEST_SENTENCE = 1000;

function Row({ title, children }: { title: string; children: ReactNode }) {
  return (
    <fieldset className="row">
      <legend>{title}</legend>
      <div className="form four">{children}</div>
    </fieldset>
  );
}

/** `build` puts a ship on a sheet of its own. */
export function BriefView({ build }: { build(design: Design): Work }) {
  const { value: club } = useRead(readShipRules);
  const { value: rules, error } = useRead(readTravelRules);
  const kind = useMemo(() => (rules ? placesUnder(rules) : PLACE), [rules]);
  const { value: inView } = useShip();
  const [text, setText] = useState("");
  const [role, setRole] = useState<Role>();
  const { unread, ...read } = useMemo(() => readBrief(text, role, kind), [text, role, kind]);
  // A new sentence resets the form. A new role replaces only the entries that it changes.
  const { value: brief, entry } = useForm(
    { ...BRIEF_FIELDS, from: { ...BRIEF_FIELDS.from, kind }, to: { ...BRIEF_FIELDS.to, kind } },
    {},
    read,
    text,
  );
  const proposal = useLongWork<Proposal>([brief, club, rules?.places]);
  const { button, outcome } = useAction(brief);
  const { result } = proposal;

  const design = () => brief && rules && proposal.start(() => shipFor(brief, rules, club));
  const replace =
    (sheet: string, ship: Design): Work =>
    async ({ write }) =>
      (await write((book) => replaceShip(book, sheet, ship))).change.report;

  return (
    <>
      <Field label="Say what the ship is for, or fill in the form" size="small">
        <Textarea
          value={text}
          rows={2}
          maxLength={LONGEST_SENTENCE}
          placeholder="A small yacht to Venus and back, under £200,000"
          onChange={(_, { value }) => (setText(value), setRole(undefined))}
        />
      </Field>
      {unread.length > 0 && (
        <Message intent="warning">
          Not understood, so skipped:{" "}
          {listOf(
            unread.map((words) => `“${words}”`),
            "and",
          )}
          . Use the form below for anything that is missing.
        </Message>
      )}
      <div className="roles" role="group" aria-label="Role">
        {keysOf(ROLES).map((each) => (
          <ToggleButton
            key={each}
            size="small"
            appearance={each === read.role ? "primary" : "secondary"}
            checked={each === read.role}
            onClick={() => setRole(each)}
          >
            {capitalised(each)}
          </ToggleButton>
        ))}
      </div>
      <div className="form">{(["from", "to", "stayWeeks", "andBack", "cargoTons", "dense"] as const).map(entry)}</div>
      <Row title="Passengers">{CLASSES.map(entry)}</Row>
      <Row title="Guns">{GUNS.map(entry)}</Row>
      <div className="form">{(["year", "budget", "name"] as const).map(entry)}</div>
      {error && <Problem error={error} />}
      <div className="buttons">
        {button("Design ship", design, {
          appearance: result && !proposal.isStale ? "secondary" : "primary",
          disabled: !brief || !rules,
        })}
      </div>
      {proposal.view}
      {result && (
        <Fresh of={proposal} otherwise="The brief or the rules have changed. Design the ship again.">
          <ProposalDetails {...result}>
            <div className="buttons">
              {button("Build ship", build(result.design), { appearance: "primary" })}
              {inView && button(`Replace ${shipName(inView.design)}`, replace(inView.sheet, result.design))}
            </div>
          </ProposalDetails>
        </Fresh>
      )}
      {outcome}
    </>
  );
}
