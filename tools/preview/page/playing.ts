/** The choice of which Excel the preview imitates, which is kept in the page's address. */
import { entriesOf } from "../../../src/lib/records";
import { PROFILES, type Profile } from "../host/profiles";

const asked = new URLSearchParams(location.search).get("excel");
const [key, chosen] = entriesOf(PROFILES).find(([each]) => each === asked) ?? ["windows", PROFILES.windows];

export const PROFILE: Profile = chosen;

export function offerProfiles(select: HTMLSelectElement): void {
  select.append(...entriesOf(PROFILES).map(([each, { title }]) => new Option(title, each, false, each === key)));
  select.onchange = () => void (location.search = `excel=${select.value}`);
}

/** Takes from the pane what that platform's web view does not give it. */
export function restrict(pane: typeof globalThis): void {
  if (PROFILE.platform === "OfficeOnline") {
    const refuse = () => Promise.reject(new DOMException("Blocked by a permissions policy.", "NotAllowedError"));
    Object.assign(pane.navigator.clipboard, { writeText: refuse, write: refuse });
  }
  if (PROFILE.platform === "Mac") {
    const { click } = pane.HTMLElement.prototype;
    pane.HTMLAnchorElement.prototype.click = function () {
      if (!this.download) click.call(this);
    };
    pane.print = () => undefined;
  }
}
