import { Link } from "@fluentui/react-components";
import type { ReactNode } from "react";

/** A page of the site that the pane came from. Excel opens it in the user's browser. */
export function SiteLink({ to, children }: { to: string; children: ReactNode }) {
  return (
    <Link inline href={to} target="_blank" rel="noreferrer">
      {children}
    </Link>
  );
}
