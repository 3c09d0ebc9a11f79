import { Suspense, useState, type ReactNode } from "react";
import { Waiting } from "./Waiting";

interface Props {
  title: ReactNode;
  open?: boolean;
  children: ReactNode;
}

export const LOADING = <Waiting label="Loading" />;

/** What is under it is drawn when first opened, and then keeps its state.  Fluent's accordion would lose it. */
function Folding({ title, open = false, children, kind }: Props & { kind: "section" | "fold" }) {
  const [state, setState] = useState({ open, isOpen: open, wasOpen: open });
  const show = (isOpen: boolean) => setState({ open, isOpen, wasOpen: state.wasOpen || isOpen });
  if (state.open !== open) show(open);
  const Heading = kind === "section" ? "h2" : "div";
  return (
    <div className={kind}>
      <Heading className="folding">
        <button type="button" aria-expanded={state.isOpen} onClick={() => show(!state.isOpen)}>
          {title}
        </button>
      </Heading>
      <div hidden={!state.isOpen}>
        <Suspense fallback={LOADING}>{state.wasOpen && children}</Suspense>
      </div>
    </div>
  );
}

/** A heading that folds. */
export const Section = (props: Props) => <Folding kind="section" {...props} />;

/** A detail that few will want. */
export const Fold = (props: Props) => <Folding kind="fold" {...props} />;
