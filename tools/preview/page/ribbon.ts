/** The manifest's buttons, where Excel would put them. */
export interface Command {
  label: string;
  tip: string;
  icon: string;
  /** The function that it runs. One with none only shows the pane. */
  action?: string;
}

export function commandsIn(manifest: string): { ribbon: Command[]; cellMenu: Command[] } {
  const xml = new DOMParser().parseFromString(manifest, "text/xml");
  const commands = (surface: string) =>
    [...xml.querySelectorAll(`${surface} Control`)].map((control) => {
      const resource = (path: string) => {
        const id = control.querySelector(path)?.getAttribute("resid");
        return xml.querySelector(`Resources [id="${id}"]`)?.getAttribute("DefaultValue") ?? "";
      };
      return {
        label: resource("Label"),
        tip: resource("Description"),
        icon: new URL(resource('[size="32"]')).pathname.slice(1),
        action: control.querySelector("FunctionName")?.textContent ?? undefined,
      };
    });
  return { ribbon: commands("OfficeTab"), cellMenu: commands("OfficeMenu") };
}

export function buttonFor({ label, tip, icon }: Command, press: () => void): HTMLButtonElement {
  const button = Object.assign(document.createElement("button"), { title: tip, onclick: press });
  button.append(Object.assign(document.createElement("img"), { src: icon, alt: "", width: 16, height: 16 }), label);
  return button;
}
