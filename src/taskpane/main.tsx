import { createRoot } from "react-dom/client";
import { App } from "./App";
import "./pane.css";

createRoot(document.getElementById("pane")!).render(<App />);
