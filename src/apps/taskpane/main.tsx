import { createRoot } from "react-dom/client";
import { App } from "./App";
import { listenForCommands } from "./commands";
import "./pane.css";

// taskpane.html removes this element if the browser is too old.
const pane = document.getElementById("pane");
if (pane) {
  listenForCommands();
  createRoot(pane).render(<App />);
}
