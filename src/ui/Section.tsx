import { Accordion, AccordionHeader, AccordionItem } from "@fluentui/react-components";
import { Suspense, useState, type ReactNode } from "react";
import { Waiting } from "./Waiting";

interface Props {
  title: ReactNode;
  open?: boolean;
  children: ReactNode;
}

export const LOADING = <Waiting label="Loading" />;

/** What is under it is drawn when first opened, and then keeps its state. An AccordionPanel would lose it. */
function Folding({ title, open = false, children, kind }: Props & { kind: "section" | "fold" }) {
  const [state, setState] = useState({ open, isOpen: open, wasOpen: open });
  const show = (isOpen: boolean) => setState({ open, isOpen, wasOpen: state.wasOpen || isOpen });
  if (state.open !== open) show(open);
  return (
    <Accordion className={kind} collapsible openItems={state.isOpen ? [kind] : []} onToggle={() => show(!state.isOpen)}>
      <AccordionItem value={kind}>
        <AccordionHeader as={kind === "section" ? "h2" : "div"} size="small">
          {title}
        </AccordionHeader>
        <div hidden={!state.isOpen}>
          <Suspense fallback={LOADING}>{state.wasOpen && children}</Suspense>
        </div>
      </AccordionItem>
    </Accordion>
  );
}

/** A heading that folds. */
export const Section = (props: Props) => <Folding kind="section" {...props} />;

/** A detail that few will want. */
export const Fold = (props: Props) => <Folding kind="fold" {...props} />;
