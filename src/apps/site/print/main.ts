/** The page that prints a pasted table pack, for a pane that cannot. An address would be too short, and kept in the history. */
import { printIn } from "../../../lib/printFrame";

const element = (id: string) => document.getElementById(id)!;
const frame = document.querySelector("iframe")!;

addEventListener("paste", (event) => {
  event.preventDefault();
  const html = event.clipboardData?.getData("text/plain") ?? "";
  const isPack = /^<!doctype html>\s*<html.*<title>Table pack<\/title>.*<\/html>\s*$/s.test(html);
  element("refused").textContent = isPack
    ? ""
    : "That is not a table pack. In Excel, choose Print the pack again, then paste here.";
  for (const each of [frame, element("again"), element("save")]) each.hidden = !isPack;
  if (!isPack) return;
  element("save").setAttribute("href", URL.createObjectURL(new Blob([html])));
  printIn(frame, html);
});
element("again").onclick = () => frame.contentWindow?.print();
