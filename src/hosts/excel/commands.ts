/** The ribbon's buttons and the cell's menu. Each opens the pane, and tells it what was asked for. */
export function onCommand(id: string, asked: () => void): void {
  // Without a network there is no office.js, which the pane reports itself.
  if (typeof Office === "undefined") return;
  Office.actions?.associate(id, (event: Office.AddinCommands.Event) => {
    asked();
    // Excel shows the button as busy until `completed` is called.
    void Office.addin.showAsTaskpane().finally(() => event.completed());
  });
}
