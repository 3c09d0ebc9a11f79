/** Shown above every tab while Excel calculates only when asked. */
import { Link } from "@fluentui/react-components";
import { useAction } from "../../ui/Action";
import { Message } from "../../ui/Message";
import { useWorkbook, writer } from "../../ui/workbook";

export function ManualCalculation() {
  const { book } = useWorkbook();
  const { run, outcome } = useAction();
  const calculate = () => run(async () => void (await writer.calculate()));
  if (!book.isManual) return null;
  return (
    <>
      <Message intent="warning">
        Calculation is manual, so the sheets may show old results.{" "}
        <Link inline onClick={calculate}>
          Calculate now.
        </Link>
      </Message>
      {outcome}
    </>
  );
}
