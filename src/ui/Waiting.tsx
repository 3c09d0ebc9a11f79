/** Fluent's own spinner would add 3 KB to the pane's first load. */
export const Waiting = ({ label }: { label: string }) => (
  <span className="waiting" role="progressbar" aria-label={label}>
    {label}
  </span>
);
