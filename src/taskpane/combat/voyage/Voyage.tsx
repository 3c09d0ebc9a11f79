import { useMemo, useState } from "react";
import type { Rules } from "../../../rules/book";
import { freshSeed } from "../../../rules/dice/generator";
import { number, whole } from "../../../rules/kinds";
import { platingStops } from "../../../rules/ship/hull";
import { ASTRONEF, SAMPLES } from "../../../rules/ship/samples";
import { inUnit } from "../../../rules/units";
import { craftOf, type Opponent } from "../../../rules/voyage/craft";
import { inSecret, VOYAGE, type Task } from "../../../rules/voyage/game";
import type { Calculator } from "../../../workbook/calculators/calculator";
import { CONTEST, tick } from "../../../workbook/calculators/contest";
import { combatCalculators } from "../../../workbook/calculators/shipCombat";
import { voyageCalculators } from "../../../workbook/calculators/voyage";
import { readResultWords, readSetup, RESULT_WORDS, type ResultWords } from "../../../workbook/lists/combat";
import { NoTemplateError } from "../../../workbook/readDesign";
import { useAction } from "../../parts/Action";
import { Choice, useForm } from "../../parts/Form";
import { Problem } from "../../parts/Message";
import { Reckoned } from "../../parts/Reckoner";
import { TableLink } from "../../parts/TableLink";
import { useRead, useRules, useShip } from "../../workbook";
import { History } from "../History";
import { NewGame } from "../NewGame";
import { Prompt } from "../Prompt";
import { usePlay, type Play } from "../usePlay";

const ON_THE_SHEET = "The one on the sheet";
const OTHER = "Something else";

const OTHER_FIELDS = {
  mass: { label: "Its mass, tons", kind: number({ min: 1, max: 1e7 }) },
  body: { label: "Its BODY", kind: whole(1, 1000) },
  maxAcceleration: { label: "Its acceleration, g", kind: number({ min: 0, max: 1000 }), blank: 0 },
  armoured: tick("Armoured"),
  ram: tick("Has a ram"),
} as const;

function Tasking({ of, rules, play }: { of: Calculator; rules: Rules; play: Play }) {
  // The calculator is made afresh for each ship, but its fields are always alike.
  const [fields] = useState(of.fields);
  const { value, view } = useForm(fields, of.initial);
  const { button, outcome } = useAction();
  const roll = (order: Task) => () => (play.log ? play.answer({ order }) : play.start(readSetup, undefined, { order }));
  const isBusy = play.log?.session.ask?.type === "roll";
  return (
    <>
      {view}
      {value && (
        <Reckoned reckon={(note) => of.reckon(value, rules, note)}>
          {({ task }) =>
            task && (
              <div className="buttons">
                {task.task === "crystals" &&
                  button(
                    "Roll in secret",
                    () => `${inSecret(task, freshSeed())} This is written nowhere, so note it down.`,
                    { appearance: "primary" },
                  )}
                {button(task.task === "crystals" ? "Roll in the log" : "Take it to the dice", roll(task), {
                  appearance: task.task === "crystals" ? "secondary" : "primary",
                  disabled: isBusy,
                })}
              </div>
            )
          }
        </Reckoned>
      )}
      {outcome}
    </>
  );
}

function Helper({ rules, words }: { rules: Rules; words: ResultWords }) {
  const play = usePlay(VOYAGE);
  const { value: onSheet, error } = useShip();
  const designs = useMemo(
    () =>
      new Map([
        ...(onSheet ? [[ON_THE_SHEET, onSheet.design] as const] : []),
        ...SAMPLES.map(({ design }) => [design.name!, design] as const),
      ]),
    [onSheet],
  );
  const [[ours, theirs], setShips] = useState([ON_THE_SHEET, "Shanghai Princess"]);
  const [title, setTitle] = useState("Navigation");
  const typed = useForm(OTHER_FIELDS, { mass: 500, body: 80, maxAcceleration: 3 });
  if (error && !(error instanceof NoTemplateError)) return <Problem error={error} />;

  const ship = craftOf(designs.get(ours!) ?? ASTRONEF, rules);
  const custom = typed.value && {
    ...typed.value,
    name: "The other",
    rams: typed.value.ram ? (1 as const) : (0 as const),
    platingStops: platingStops(typed.value.armoured, rules),
  };
  const other: Opponent | undefined = designs.has(theirs!) ? craftOf(designs.get(theirs!)!, rules) : custom;
  const fights = combatCalculators(ship, other ?? ship, words);
  const calculators = [CONTEST as Calculator, ...voyageCalculators(ship, words), ...fights];
  const chosen = calculators.find((each) => each.title === title)!;
  const needsOther = fights.slice(0, -1).includes(chosen);
  const summary = (craft: Opponent) =>
    `${craft.name}: ${inUnit(craft.mass, "tons")}, BODY ${craft.body}, ${craft.maxAcceleration} g${craft.armoured ? ", armoured" : ""}${craft.rams ? ", ram" : ""}.`;

  return (
    <>
      <div className="form">
        <div className="wide">
          <Choice label="Task" value={title} options={calculators.map((each) => each.title)} onChange={setTitle} />
        </div>
        <Choice
          label="Our ship"
          value={designs.has(ours!) ? ours! : ship.name}
          options={[...designs.keys()]}
          onChange={(name) => setShips([name, theirs!])}
        />
        {needsOther && (
          <Choice
            label="The other ship"
            value={theirs!}
            options={[...designs.keys(), OTHER]}
            onChange={(name) => setShips([ours!, name])}
          />
        )}
      </div>
      {needsOther && theirs === OTHER && typed.view}
      <p className="aside">
        {summary(ship)} {needsOther && other && summary(other)}
      </p>
      {(other || !needsOther) && <Tasking key={title} of={chosen} rules={rules} play={play} />}
      {play.log && <Prompt play={play} />}
      {play.log && <History play={play} />}
      <NewGame play={play} noun="log" setupFrom={readSetup} folded>
        <p>
          Rolls go on a log sheet, which the first roll begins. Some of the book's lists of results are lost: give your
          own in <TableLink name={RESULT_WORDS.name}>the referee's table</TableLink>.
        </p>
      </NewGame>
    </>
  );
}

export default function Voyage() {
  const [rules, words] = [useRules(), useRead(readResultWords)];
  const error = rules.error ?? words.error;
  return error ? <Problem error={error} /> : <Helper rules={rules.value!} words={words.value!} />;
}
