import { attempt } from "../../../lib/attempt";
import { useAction, type Work } from "../../../ui/Action";
import { BrowserButton } from "../../../ui/BrowserButton";
import { Problem } from "../../../ui/Message";
import { Fold } from "../../../ui/Section";
import { Copyable } from "../../../ui/Text";
import { useRead, useWorkbook } from "../../../ui/workbook";
import { hasTemplate } from "../../../workbook/model/identity";
import { NO_CAMPAIGN, readCampaign } from "../../campaign/sheets/campaign";
import { keyOf, type Listed } from "../../fleet/pages/ships";
import { linkTo } from "../../handouts/rules/link";
import { handoutOf } from "../../handouts/sheets/handout";
import type { Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";

const isLocal = /^(localhost|127(\.\d+){3}|\[::1\])$|\.localhost$/.test(location.hostname);

export function CardAndLink({ design, listed }: { design: Design; listed?: Listed }) {
  const { book } = useWorkbook();
  const { button, outcome } = useAction(listed && keyOf(listed));
  const campaign = useRead(readCampaign);
  const { design: shown, condition } = handoutOf(book, { ...listed, design }, campaign.value ?? NO_CAMPAIGN);
  const { value: link, error } = attempt(() => linkTo(shown, location.href, condition));
  const show: Work = async ({ write }) => {
    const { chooseShip } = await import(/* webpackChunkName: "card-sheet" */ "../../fleet/sheets/chooseShip");
    await write((open) => chooseShip(open, "Card", design, { sheet: listed?.sheet }), {});
    return `The Card sheet now shows ${shipName(design)}.`;
  };
  return (
    <>
      <div className="buttons">
        {link && <BrowserButton to={link}>Open in a browser</BrowserButton>}
        {hasTemplate(book) && button("Show on the Card sheet", show)}
      </div>
      {outcome}
      {error && <Problem error={error} />}
      {campaign.error && <Problem error={campaign.error} />}
      <small>
        In a browser you can print the card or save the ship. The link holds the design and house rules, but not the
        referee's notes.
        {condition && " It also holds the ship's condition in the campaign, including its purse."}
        {isLocal && " This add-in is served from localhost, so the link works only on this machine."}
      </small>
      {link && (
        <Fold title="The link">
          <Copyable label={`A link to ${shipName(design)}`} text={link} />
        </Fold>
      )}
    </>
  );
}
