import { Button } from "@fluentui/react-components";
import { openInBrowser } from "../hosts/excel/platform";

/** Opens a page in the user's own browser, which can print and save where the pane cannot. */
export function BrowserButton({ to, children }: { to: string; children: string }) {
  return (
    <Button
      as="a"
      role="link"
      size="small"
      appearance="primary"
      href={to}
      target="_blank"
      rel="noreferrer"
      onClick={(event) => openInBrowser(to) && event.preventDefault()}
    >
      {children}
    </Button>
  );
}
