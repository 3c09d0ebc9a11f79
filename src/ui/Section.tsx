import { useState, type ReactNode } from "react";

/** A heading that folds. What is under it is drawn when first opened, and then keeps its place. */
export function Section({ title, open = false, children }: { title: string; open?: boolean; children: ReactNode }) {
  const [opened, setOpened] = useState(open);
  return (
    <details className="section" open={open} onToggle={() => setOpened(true)}>
      <summary>
        <h2>{title}</h2>
      </summary>
      {opened && children}
    </details>
  );
}
