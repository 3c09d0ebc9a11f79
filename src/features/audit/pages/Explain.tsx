import { Link } from "@fluentui/react-components";
import { Fragment, useEffect, useState } from "react";
import { goTo } from "../../../hosts/excel/select";
import type { Attempt } from "../../../lib/attempt";
import { inUnit } from "../../../lib/text/units";
import { Message, Problem } from "../../../ui/Message";
import { useNavigation } from "../../../ui/navigation";
import { NumberTable, Working } from "../../../ui/Numbers";
import { Fold } from "../../../ui/Section";
import { useWholeWorkbook, useWorkbook, writer } from "../../../ui/workbook";
import { describeSpot } from "../../../workbook/edits/change";
import type { Spot } from "../../../workbook/model/address";
import { hasTemplate } from "../../../workbook/model/identity";
import { CALLS } from "../../template/allGames";
import { openWorkbook } from "../../template/open";
import { Explainer, type Explanation, type Term, type Wording } from "../explain";
import { shownValue } from "../findings";

const ROLES: Record<Explanation["role"], string> = {
  "template formula": "The template's formula",
  "changed formula": "Changed",
  "own formula": "Your own formula",
  input: "An input",
  "rule value": "A rule value",
  constant: "No formula",
};

const amount = ({ value, unit }: Pick<Term, "value" | "unit">) =>
  typeof value === "number" && unit && Math.abs(value) >= 1
    ? inUnit(value, unit, 4)
    : `${shownValue(value)}${typeof value === "number" && unit ? ` ${unit}` : ""}`;

function useExplainer(): Attempt<Explainer | undefined> {
  const { isShown } = useNavigation();
  const { value: book, error } = useWholeWorkbook(isShown);
  const [made, setMade] = useState<Attempt<Explainer | undefined>>({ value: undefined });
  useEffect(() => {
    if (!isShown || !book) return setMade({ value: undefined });
    let isLatest = true;
    Promise.resolve(hasTemplate(book) ? openWorkbook(book) : undefined)
      .then((opened) => writer.unrecorded(() => new Explainer(book, opened?.template)))
      .then(
        (value) => isLatest && setMade({ value }),
        (error) => isLatest && setMade({ error }),
      );
    return () => void (isLatest = false);
  }, [book, isShown]);
  return error ? { error } : made;
}

function Read({ inWords, inNumbers }: Wording) {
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
    spiltFrom,
    reading,
    calls,
    rulings = [],
    terms,
  } = explanation;
  return (
    <>
      <div className="card">
        <h2>{label}</h2>
        <strong className="large">{amount(explanation)}</strong>
        <small>
          {[label !== describeSpot(spot) && describeSpot(spot), !spiltFrom && ROLES[role], source]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </div>
      {spiltFrom && (
        <p>
          This is one of the results of{" "}
          <Link inline onClick={() => open(spiltFrom)}>
            the formula in {spiltFrom.address}
          </Link>
          .
        </p>
      )}
      {role === "changed formula" && (
        <Message intent="warning">
          This is not the template's formula. {templateFormula && <code>The template has ={templateFormula}</code>}
        </Message>
      )}
      {calls.map(
        ({ id, refusal }, index) =>
          refusal && (
            <Message key={index} intent="error">
              <strong>{id}:</strong> {refusal}
            </Message>
          ),
      )}
      {usual && (
        <p>
          {value === usual.value ? "Unchanged. " : "A house rule. "}
          {
            { printed: "The book prints", ruling: "Our ruling is", "house default": "The house default is" }[
              usual.authority
            ]
          }{" "}
          {usual.value}. {usual.note}
        </p>
      )}
      {reading && <Read {...reading} />}
      {formula && !reading && <p>This formula is too long, too deeply nested or too unusual to be put into words.</p>}
      {calls.map(
        ({ id, plainFormula, working, spills, refusal }, index) =>
          !refusal && (
            <div key={index} className="card">
              <h3>Inside {id}</h3>
              <small>{CALLS.get(id)?.description}</small>
              {plainFormula && <Read {...plainFormula} />}
              {working && spills && <p>This is the working of the first cell that it spills.</p>}
              {working && <Working steps={working} open />}
              {!plainFormula && !working && (
                <p>It has no plain formula: Excel's classic functions cannot express it.</p>
              )}
              {plainFormula?.value !== undefined && (
                <small>The plain formula gives {shownValue(plainFormula.value)}.</small>
              )}
            </div>
          ),
      )}
      {rulings.map(({ topic, text }) => (
        <Message key={topic}>
          <strong>Ruling: {topic}.</strong> {text}
        </Message>
      ))}
      {terms.length > 0 && (
        <NumberTable
          head={["Depends on", "Value"]}
          rows={terms.map((term) => [
            <Link inline onClick={() => open(term.spot)}>
              {term.label}
            </Link>,
            amount(term),
          ])}
        />
      )}
      {formula && (
        <Fold title="The formula as typed" open={!reading}>
          <code>={formula}</code>
        </Fold>
      )}
    </>
  );
}

export default function Explain() {
  const { spot } = useWorkbook();
  const { value: explainer, error } = useExplainer();
  const [refusal, setRefusal] = useState<Error>();
  // The path from the cell first selected. Selecting a cell outside it starts a new path.
  const [path, setPath] = useState<Spot[]>([]);
  if (error) return <Problem error={error} />;
  if (!explainer || !spot) return <p>Select a cell to see how it is calculated.</p>;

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
      {trail.length === 0 && <p className="aside">Select any cell to see how it is calculated.</p>}
      <Explained explanation={explainer.explain(spot)} open={(term) => open([...trail, spot, term])} />
    </>
  );
}
