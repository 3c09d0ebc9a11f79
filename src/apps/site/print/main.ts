/** The page that prints a pasted table pack, for a pane that cannot. An address would be too short, and kept in the history. */
const element = (id: string) => document.getElementById(id)!;

addEventListener("paste", (event) => {
  event.preventDefault();
  const html = event.clipboardData?.getData("text/plain") ?? "";
  const isPack = /^<!doctype html>\s*<html.*<title>Table pack<\/title>.*<\/html>\s*$/s.test(html);
  element("refused").textContent = isPack
    ? ""
    : "That is not a table pack. In Excel, choose Print the pack again, then paste here.";
  if (!isPack) return;
  // It is part of the page, so that the browser's own Print has it too. The page's policy lets it run and fetch nothing.
  const pack = new DOMParser().parseFromString(html, "text/html");
  for (const each of pack.querySelectorAll("meta")) each.remove();
  element("pack").replaceChildren(...pack.querySelectorAll("head > style, body > main"));
  element("save").setAttribute("href", URL.createObjectURL(new Blob([html])));
  element("again").hidden = element("save").hidden = false;
  print();
});

element("again").onclick = () => print();
