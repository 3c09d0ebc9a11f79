/** Choosing and printing an evening's handouts. */
import { Checkbox } from "@fluentui/react-components";
import { useMemo, useRef, useState } from "react";
import { canDownload, openInBrowser } from "../../../hosts/excel/platform";
import { attempt } from "../../../lib/attempt";
import { InputError } from "../../../lib/fields/kinds";
import { printIn } from "../../../lib/printFrame";
import { useAction } from "../../../ui/Action";
import { Problem } from "../../../ui/Message";
import { useWhileShown } from "../../../ui/navigation";
import { download } from "../../../ui/Text";
import { useWorkbook } from "../../../ui/workbook";
import { hasTemplate } from "../../../workbook/model/identity";
import { ShipPicker } from "../../fleet/pages/ShipPicker";
import { keyOf, useShips, type Picked } from "../../fleet/pages/ships";
import { Wanted } from "../../handouts/sheets/handout";
import { PACK_PARTS, partsOffered, tablePack, usualShips } from "../pack";

/** Copying a selection works in every Excel, but only while the press is being handled. */
function copy(text: string): void {
  const box = Object.assign(document.createElement("textarea"), { value: text });
  document.body.append(box);
  box.select();
  const isCopied = document.execCommand("copy");
  box.remove();
  if (!isCopied)
    throw new InputError("This Excel does not let the pane copy. Use the command astrowright pack instead.");
}

const PRINT_PAGE = new URL("print.html", location.href).href;

export default function PackPage() {
  const { book, shipSheet } = useWhileShown(useWorkbook());
  const ships = useShips();
  const [added, setAdded] = useState<Picked[]>([]);
  const [unticked, setUnticked] = useState(["blank"]);
  const [forReferee, setForReferee] = useState(false);
  const { button, outcome } = useAction(JSON.stringify([added, unticked, forReferee]));
  const frame = useRef<HTMLIFrameElement>(null);

  const open = hasTemplate(book) ? book : undefined;
  const usual = useMemo(() => attempt(() => (open ? usualShips(open, shipSheet) : [])), [open, shipSheet]);
  const isUsual = (pick: Picked) => {
    const { sheet, row } = ships.listing(pick) ?? {};
    return (sheet ?? row) !== undefined && usual.value?.some((ship) => ship.sheet === sheet && ship.row === row);
  };
  const offered: (Wanted & { key: string })[] = [
    ...(usual.value ?? []).map((ship) => ({ ...ship, key: `ship ${ship.name}` })),
    ...added
      .filter((pick) => !isUsual(pick))
      .map((pick) => ({
        key: keyOf(pick),
        name: ships.listing(pick)?.name ?? pick.name,
        read() {
          const { value: design, error } = ships.designOf(pick);
          if (error) throw error;
          const { sheet, row } = ships.listing(pick)!;
          return { design, sheet, row };
        },
      })),
  ];
  const isTicked = (key: string) => !unticked.includes(key);
  const tick = (key: string, label: string) => (
    <Checkbox
      key={key}
      label={label}
      checked={isTicked(key)}
      onChange={() => setUnticked(isTicked(key) ? [...unticked, key] : unticked.filter((each) => each !== key))}
    />
  );

  /** `deliver` gives the pack to the user, and says where it is. */
  const making = (deliver: (html: string) => string) => () => {
    const chosen = offered.filter(({ key }) => isTicked(key));
    const { html, leftOut } = tablePack({
      book: open,
      ships: chosen,
      parts: partsOffered(open).filter(isTicked),
      forReferee,
    });
    return (
      <>
        {deliver(html)}
        {leftOut.length > 0 && (
          <>
            {" Left out:"}
            <ul>
              {leftOut.map((why) => (
                <li key={why}>{why}</li>
              ))}
            </ul>
          </>
        )}
      </>
    );
  };
  const print = (html: string) => {
    if (canDownload()) return (printIn(frame.current!, html), "The pack is ready to print.");
    copy(html);
    if (!openInBrowser(PRINT_PAGE)) window.open(PRINT_PAGE, "_blank", "noreferrer");
    return "The pack is copied. In the page that opens in your browser, press ⌘V to print or save it.";
  };
  const save = (html: string) => (download("Table pack.html", html), "Saved as Table pack.html.");

  return (
    <>
      <div className="buttons">
        {button("Print the pack", making(print), { appearance: "primary" })}
        {canDownload() && button("Save as a file", making(save))}
      </div>
      {outcome}
      {usual.error && <Problem error={usual.error} />}
      <h2>Ships</h2>
      <div className="ticks">{offered.map(({ key, name }) => tick(key, name))}</div>
      <ShipPicker
        label="Add a ship"
        ships={ships}
        onChange={(pick) => setAdded([...added.filter((each) => keyOf(each) !== keyOf(pick)), pick])}
      />
      <h2>Pages</h2>
      <div className="ticks">
        {partsOffered(open).map((part) => tick(part, PACK_PARTS[part]))}
        <Checkbox
          label="For the referee: the screen, the secrets and secret ships"
          checked={forReferee}
          onChange={() => setForReferee(!forReferee)}
        />
      </div>
      <small>
        It fits A4 and Letter, in black and white. The referee's pages come last. Nothing is sent to a server.
      </small>
      <iframe ref={frame} title="The table pack" className="unseen" tabIndex={-1} aria-hidden />
    </>
  );
}
