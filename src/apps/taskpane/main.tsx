import { createRoot } from "react-dom/client";
import { App } from "./App";
import { listenForCommands } from "./commands";
import "./pane.css";

// The page takes this away from a browser that is too old.
const pane = document.getElementById("pane");
if (pane) {
  listenForCommands();
  createRoot(pane).render(<App />);
}
