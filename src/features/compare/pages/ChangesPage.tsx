import { Button, Field, Input } from "@fluentui/react-components";
import { useMemo, useState } from "react";
import { attempt } from "../../../lib/attempt";
import { tidy } from "../../../lib/fields/kinds";
import { useAction } from "../../../ui/Action";
import { Problem } from "../../../ui/Message";
import { LOADING, Section } from "../../../ui/Section";
import { FileButton, readChosen } from "../../../ui/Text";
import { useWorkbook } from "../../../ui/workbook";
import { hasTemplate, NoTemplateError } from "../../../workbook/model/identity";
import { ShipPicker } from "../../fleet/pages/ShipPicker";
import { IN_VIEW, useShips, type Picked } from "../../fleet/pages/ships";
import { ALL_CONSTANTS } from "../../template/allGames";
import { contentsOfFile, contentsOfText } from "../copies";
import "./changes.css";
import { Merging } from "./Merging";
import { Revisions } from "./Revisions";
import { comparedIn, useMine, type Asked, type Copy } from "./sides";

const copyIn = async (file: File): Promise<Copy> => ({
  name: file.name,
  contents: await readChosen(file, contentsOfFile),
});

export default function ChangesPage() {
  const { book, shipSheet } = useWorkbook();
  const ships = useShips(ALL_CONSTANTS);
  const [chosen, setChosen] = useState(IN_VIEW);
  const [{ pick = chosen, other, base, turn }, setCopies] = useState<Partial<Asked> & { turn: number }>({ turn: 0 });
  const { run, busy, outcome } = useAction();
  const mine = useMine(!!other);
  const asked = useMemo(() => other && { pick, other, base }, [pick, other, base]);
  const { value: compared, error = mine.error } = useMemo(
    () => attempt(() => asked && mine.value && comparedIn(mine.value, asked, shipSheet)),
    [asked, mine.value, shipSheet],
  );
  if (!hasTemplate(book)) return <Problem error={new NoTemplateError()} />;

  // Choosing a line may show another ship's sheet, but the comparison must stay on the same ship.
  const compareWith = (next: Asked["other"], ours: Picked = ships.listing(pick) ?? pick) =>
    setCopies({ pick: "contents" in next && next.contents.whole ? undefined : ours, other: next, turn: turn + 1 });
  const setBase = (next: Asked["base"]) => setCopies((now) => ({ ...now, base: next, turn: turn + 1 }));
  const setPick = (next: Picked) => {
    setChosen(next);
    setCopies((now) => ({ ...now, pick: undefined }));
  };
  const open = (copy: Copy) => {
    const hasSameName = (ship?: Picked) => tidy(ship?.name ?? "") === tidy(copy.contents.items[0]?.name ?? "");
    compareWith(copy, [ships.listing(pick), ...ships.at("sheet"), ...ships.at("fleet")].find(hasSameName));
  };
  const openFile = (file: File) =>
    run(async () => {
      setCopies({ turn });
      open(await copyIn(file));
    });
  const isFile = !!other && "contents" in other;

  return (
    <>
      <p className="aside">See what differs in another copy, what each change costs, and take the ones you want.</p>
      <div className="buttons">
        <FileButton accept=".xlsx,.json" onFile={openFile}>
          Compare with a workbook or design file
        </FileButton>
      </div>
      <Field label="Or paste a link to a ship" size="small">
        <Input
          value=""
          onChange={(_, { value }) => void run(() => open({ name: "the link", contents: contentsOfText(value) }))}
        />
      </Field>
      {outcome}
      {!(isFile && other.contents.whole) && (
        <div>
          <ShipPicker label="My ship" ships={ships} value={pick} onChange={setPick} />
          <ShipPicker
            label="Compare with"
            ships={ships}
            value={other && "pick" in other ? other.pick : undefined}
            onChange={(next) => compareWith({ pick: ships.listing(next) ?? next })}
          />
        </div>
      )}
      <Section title="Revisions">
        <Revisions pick={pick} ships={ships} onCompare={(revision) => compareWith({ revision })} />
      </Section>
      {error && <Problem error={error} />}
      {(busy || (other && !compared && !error)) && LOADING}
      {asked && compared && !error && (
        <Merging key={turn} asked={asked} compared={compared} onClose={() => setCopies({ turn })}>
          {isFile && (
            <>
              <small>
                {compared.start
                  ? `The starting copy for both is ${compared.start}. Changes to anything that is not in it are left for you to tick.`
                  : "If you choose the copy that both started from, the pane ticks their changes and keeps yours."}
              </small>
              <div className="buttons">
                <FileButton accept=".xlsx,.json" onFile={(file) => run(async () => setBase(await copyIn(file)))}>
                  Choose the starting copy
                </FileButton>
                {compared.start && (
                  <Button size="small" onClick={() => setBase("none")}>
                    Use none
                  </Button>
                )}
              </div>
            </>
          )}
        </Merging>
      )}
    </>
  );
}
