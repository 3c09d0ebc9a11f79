import { Link } from "@fluentui/react-components";
import { Fragment, useEffect, useMemo, useState } from "react";
import { goTo } from "../../excel/change";
import { readWorkbook } from "../../excel/read";
import type { Attempt } from "../../rules/attempt";
import { inUnit } from "../../rules/units";
import type { Spot } from "../../workbook/address";
import { Explainer, type Explanation, type Reading, type Term } from "../../workbook/audit/explain";
import { shownValue } from "../../workbook/audit/findings";
import { isError, type Book } from "../../workbook/book";
import { describeSpot } from "../../workbook/change";
import { useNavigation } from "../navigation";
import { Table } from "../parts/Figures";
import { Message, Problem } from "../parts/Message";
import { useFunctionHelp } from "../reference/help";
import { useWorkbook } from "../workbook";

const ROLES: Record<Explanation["role"], string> = {
  "template formula": "The template's formula",
  "changed formula": "Changed",
  "own formula": "Your own formula",
  input: "An input",
  figure: "A figure of the rules",
  constant: "No formula",
};

const amount = ({ value, unit }: Pick<Term, "value" | "unit">) =>
  typeof value === "number" && unit && Math.abs(value) >= 1
    ? inUnit(value, unit, 4)
    : `${shownValue(value)}${typeof value === "number" && unit ? ` ${unit}` : ""}`;

/** A user's own formulas may be anywhere, so this reads every cell, but only while it is in view. */
function useWholeWorkbook(): Attempt<Book | undefined> {
  const { book } = useWorkbook();
  const { isShown } = useNavigation();
  const [whole, setWhole] = useState<Attempt<Book | undefined>>({ value: undefined });
  useEffect(() => {
    if (isShown)
      readWorkbook({ everything: true }, true).then(
        (value) => setWhole({ value }),
        (error) => setWhole({ error }),
      );
  }, [book, isShown]);
  return whole;
}

function Read({ inWords, inNumbers }: Reading) {
  return (
    <>
      <p>{inWords}</p>
      {inNumbers !== inWords && <p className="numbers">{inNumbers}</p>}
    </>
  );
}

function Explained({ explanation, open }: { explanation: Explanation; open(spot: Spot): void }) {
  const {
    label,
    value,
    role,
    source,
    spot,
    usual,
    formula,
    templateFormula,
    reading,
    calls,
    rulings = [],
    terms,
  } = explanation;
  const { value: help } = useFunctionHelp();
  return (
    <>
      <div className="card">
        <h3>{label}</h3>
        <strong className="large">{amount(explanation)}</strong>
        <small>
          {[label !== describeSpot(spot) && describeSpot(spot), ROLES[role], source].filter(Boolean).join(" · ")}
        </small>
      </div>
      {role === "changed formula" && (
        <Message intent="warning">
          This is not the template's formula. {templateFormula && <code>The template has ={templateFormula}</code>}
        </Message>
      )}
      {usual && (
        <p>
          {value === usual.value ? "Unchanged. " : "A house rule. "}
          {
            { printed: "The book prints", ruling: "Our ruling is", "house default": "The house default is" }[
              usual.standing
            ]
          }{" "}
          {usual.value}. {usual.note}
        </p>
      )}
      {reading && <Read {...reading} />}
      {calls.map(({ id, twin }, index) => (
        <div key={index} className="card">
          <h3>Inside {id}</h3>
          <small>{help?.find((each) => each.id === id)?.description}</small>
          {isError(value) && value.error === "#VALUE!" && (
            <p>One of its arguments will not do. The Functions tab says what each accepts.</p>
          )}
          {twin ? <Read {...twin} /> : <p>It has no plain twin: classic formulas cannot express it.</p>}
          {twin?.value !== undefined && <small>The twin gives {shownValue(twin.value)}.</small>}
        </div>
      ))}
      {rulings.map(({ topic, text }) => (
        <Message key={topic}>
          <strong>Ruling: {topic}.</strong> {text}
        </Message>
      ))}
      {terms.length > 0 && (
        <Table
          head={["Rests on", "Value"]}
          rows={terms.map((term) => [
            <Link inline onClick={() => open(term.spot)}>
              {term.label}
            </Link>,
            amount(term),
          ])}
        />
      )}
      {formula && (
        <details className="working" open={!reading}>
          <summary>The formula as typed</summary>
          <code>={formula}</code>
        </details>
      )}
    </>
  );
}

export function Explain() {
  const { spot } = useWorkbook();
  const { value: book, error } = useWholeWorkbook();
  const explainer = useMemo(() => book && new Explainer(book), [book]);
  const [refusal, setRefusal] = useState<Error>();
  // The way down from the figure first selected. Selecting any cell off it starts a new one.
  const [path, setPath] = useState<Spot[]>([]);
  if (error) return <Problem error={error} />;
  if (!explainer || !spot) return <p>Select a cell to see how it is worked out.</p>;

  const depth = path.findIndex((step) => describeSpot(step) === describeSpot(spot));
  const trail = path.slice(0, Math.max(0, depth));
  const open = (steps: Spot[]) => {
    setPath(steps);
    goTo(steps.at(-1)!).then(() => setRefusal(undefined), setRefusal);
  };
  return (
    <>
      {trail.length > 0 && (
        <p className="aside">
          {trail.map((step, index) => (
            <Fragment key={index}>
              <Link inline onClick={() => open(path.slice(0, index + 1))}>
                {explainer.explain(step).label}
              </Link>{" "}
              ›{" "}
            </Fragment>
          ))}
        </p>
      )}
      {refusal && <Problem error={refusal} />}
      <Explained explanation={explainer.explain(spot)} open={(term) => open([...trail, spot, term])} />
    </>
  );
}
