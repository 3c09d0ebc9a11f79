/** Draws any calculator: its form, its answers with a way to insert each, its odds and its working. */
import type { ReactNode } from "react";
import { attempt } from "../lib/attempt";
import type { Field } from "../lib/fields/kinds";
import type { Answer, Calculation, CalculationResult } from "../lib/rules/calculation";
import { withWorking, type Note } from "../lib/rules/working";
import { inUnit, percent } from "../lib/text/units";
import { useAction } from "./Action";
import { Bars } from "./Bars";
import { useForm } from "./Form";
import { inserting } from "./Insert";
import { Message, Problem } from "./Message";
import { NumberTable, Working } from "./Numbers";
import { Section } from "./Section";

export function Answers({ of }: { of: Answer[] }) {
  const { button, outcome } = useAction(of);
  const rows = of.map((answer) => [
    answer.label,
    <strong>{inUnit(answer.value, answer.unit, 2)}</strong>,
    button("Insert", inserting(answer), {
      appearance: "subtle",
      "aria-label": `Insert ${answer.label} as a live formula`,
    }),
  ]);
  return (
    <div className="answers">
      {rows.length > 0 && <NumberTable rows={rows} />}
      {outcome}
    </div>
  );
}

export function CalculatorResult({
  calculate,
  children,
}: {
  calculate(note: Note): CalculationResult<unknown>;
  children?(calculated: CalculationResult<unknown>): ReactNode;
}) {
  const { value: answer, error } = attempt(() => withWorking(calculate));
  if (error) return <Problem error={error} />;
  const { answers, remarks = [], odds = [] } = answer.value;
  return (
    <>
      <Answers of={answers} />
      {remarks.map((remark, index) => remark && <Message key={index}>{remark}</Message>)}
      {odds.map(({ title, of }, index) => (
        <div key={index}>
          <h2 className="minor">{title}</h2>
          <Bars label={title} of={of} show={percent} />
        </div>
      ))}
      {children?.(answer.value)}
      {answer.working.length > 0 && <Working steps={answer.working} />}
    </>
  );
}

interface Props<Fields extends Record<string, Field>> {
  of: Calculation<Fields>;
  open?: boolean;
}

function Body<Fields extends Record<string, Field>>({ of }: Props<Fields>) {
  const { value, view } = useForm(of.fields, of.initial);
  return (
    <>
      {view}
      {value && <CalculatorResult calculate={(note) => of.calculate(value, note)} />}
    </>
  );
}

export function CalculatorForm<Fields extends Record<string, Field>>(props: Props<Fields>) {
  return (
    <Section title={props.of.title} open={props.open}>
      <Body {...props} />
    </Section>
  );
}
