import { Link, MessageBar, MessageBarBody, type MessageBarIntent } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { goTo } from "../hosts/excel/select";
import { InputError } from "../lib/fields/kinds";
import { CellError } from "../workbook/edits/change";
import type { Spot } from "../workbook/model/address";
import { MissingGameError, NoTemplateError } from "../workbook/model/identity";
import { useWanted } from "./missingGame";
import { useNavigation } from "./navigation";

export function Message({ intent = "info", children }: { intent?: MessageBarIntent; children: ReactNode }) {
  return (
    <MessageBar
      className="message"
      intent={intent}
      layout="multiline"
      role={intent === "error" ? "alert" : "status"}
      aria-labelledby={undefined}
      bottomReflowSpacer={null}
    >
      <MessageBarBody>{children}</MessageBarBody>
    </MessageBar>
  );
}

/** A link that selects a cell. */
export function CellLink({ spot, children }: { spot: Spot; children: ReactNode }) {
  const [error, setError] = useState<Error>();
  return (
    <>
      <Link inline onClick={() => goTo(spot).then(() => setError(undefined), setError)}>
        {children}
      </Link>
      {error && <Problem error={error} />}
    </>
  );
}

/** An error in plain words, with the way to fix it where there is one. */
export function Problem({ error }: { error: Error }) {
  const { showPage } = useNavigation();
  const missing = error instanceof MissingGameError ? error : undefined;
  useWanted(missing);
  if (missing) return <p className="aside">Some of this needs the game's sheets. Add them at the top of the page.</p>;
  if (error instanceof NoTemplateError) {
    return (
      <Message>
        {error.message}{" "}
        <Link inline onClick={() => showPage("New ship")}>
          Build a ship.
        </Link>
      </Message>
    );
  }
  // A new deployment replaces the files that an open pane has yet to fetch.
  if (error.name === "ChunkLoadError") {
    return (
      <Message intent="warning">
        Part of the pane could not be fetched: either Astrowright has been updated, or the network is down.{" "}
        <Link inline onClick={() => location.reload()}>
          Reload the pane.
        </Link>{" "}
        This does not change your workbook, but it clears the pane's Undo history.
      </Message>
    );
  }
  return (
    <Message intent="error">
      {error instanceof InputError ? error.message : `Something went wrong: ${error.message}`}{" "}
      {error instanceof CellError && <CellLink spot={error.spot}>Go to the cell.</CellLink>}
    </Message>
  );
}
