/** The card's styles. It is no wider than A4 and no taller than Letter, so either paper will do. */
export const CARD_STYLE = `
@page { margin: 11mm; }
:root { --ink: #1f2a44; --paper: #fbf8ef; --brass: #7a5c12; --rule: #ddd6c2; color-scheme: light dark; }
@media screen and (prefers-color-scheme: dark) {
  :root { --ink: #ece5d0; --paper: #171d2d; --brass: #e6cf8f; --rule: #3c445c; }
}
body { margin: 0; color: var(--ink); background: var(--paper); font: 15px/1.35 Georgia, "Times New Roman", serif; }
.plate { display: block; width: 100%; }
.plate .paper { fill: var(--paper); }
.ship-card {
  display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 0.55em 1.4em;
  box-sizing: border-box; max-width: 62em; margin: auto; padding: 1em;
  overflow-wrap: anywhere; font-variant-numeric: lining-nums tabular-nums;
}
.ship-card > * { grid-column: 1 / -1; }
.ship-card :is(h1, h2, p, dl, dd) { margin: 0; }
.ship-card header { display: flex; gap: 1em; align-items: end; justify-content: space-between; }
.ship-card h1 { font-size: 2.1em; font-weight: normal; line-height: 1.1; letter-spacing: 0.08em; text-transform: uppercase; }
.ship-card header p { font-style: italic; }
.ship-card header strong { flex: none; font-size: 1.6em; font-weight: normal; }
.ship-card h2 {
  margin-bottom: 0.2em; font-size: 0.9em; letter-spacing: 0.1em; text-transform: uppercase;
  color: var(--brass); border-bottom: 1.5px solid; break-after: avoid;
}
.ship-card small, .ship-card footer { font-size: 0.82em; font-style: italic; font-weight: normal; }
.ship-card footer { text-align: center; }
.ship-card .narrow { display: none; }
.ship-card .statistics { grid-column: span 2; }
.ship-card .statistics dl { columns: 2; column-gap: 1.4em; }
.ship-card .condition { grid-column: 1 / -1; }
.ship-card .condition dl { columns: 3; }
.ship-card .difficulties { grid-column: span 1; }
.ship-card dl > div { display: flex; gap: 0.6em; justify-content: space-between; border-bottom: 1px solid var(--rule); break-inside: avoid; }
.ship-card dd { flex: none; font-weight: bold; }
.ship-card table { width: 100%; border-collapse: collapse; overflow-wrap: normal; }
.ship-card :is(th, td) { padding: 0.05em 0.6em 0.05em 0; font-weight: normal; text-align: left; vertical-align: top; }
.ship-card :is(thead, tbody) { border-bottom: 1px solid var(--rule); }
.ship-card tbody :is(th, [colspan]) { overflow-wrap: anywhere; }
.ship-card thead th { font-size: 0.85em; font-style: italic; }
.ship-card .stores dl > div { display: grid; grid-template-columns: 15em 1fr; align-items: center; padding: 0.15em 0; }
.ship-card .ticks { display: flex; flex-wrap: wrap; gap: 0.25em 0.4em; }
.ship-card .ticks span { display: flex; }
.ship-card .ticks i { width: 0.72em; height: 0.8em; margin-left: -1px; border: 1px solid; font: inherit; line-height: 0.8em; text-align: center; }
.ship-card .crossed::before { content: "×"; font-weight: bold; }
.ship-card .damage dl { display: flex; flex-wrap: wrap; gap: 0 2em; }
.ship-card .damage dl > div { align-items: center; border: 0; }
.ship-card .damage dt { flex: none; }
.ship-card .damage dd { flex: initial; }
.ship-card .ruled :is(th, td) { height: 1.35em; border-bottom: 1px solid var(--rule); vertical-align: middle; }
.ship-card .ruled tr { break-inside: avoid; }
.ship-card .crew tr > :first-child { width: 36%; }
.ship-card .notes p { white-space: pre-wrap; }
@media screen and (max-width: 40em) {
  .ship-card { padding: 0.7em; }
  .ship-card h1 { font-size: 1.5em; }
  .ship-card header strong { font-size: 1.2em; }
  .ship-card .wide { display: none; }
  .ship-card .narrow { display: block; }
  .ship-card :is(.statistics, .difficulties) { grid-column: 1 / -1; }
  .ship-card .statistics dl { columns: 1; }
  .ship-card .guns thead { display: none; }
  .ship-card .guns tbody tr { display: flex; flex-wrap: wrap; gap: 0 0.5em; padding: 0.2em 0; }
  .ship-card .guns tbody th { flex: 0 0 100%; font-weight: bold; }
  .ship-card td[title]:not(:empty)::before { content: attr(title) " "; font-size: 0.85em; font-style: italic; }
  .ship-card .stores dl > div { grid-template-columns: 1fr; gap: 0.1em; }
}
@media print {
  :root { --ink: #000; --paper: #fff; --brass: #000; --rule: #bbb; color-scheme: light; }
  body { font-size: 8.5pt; }
  .ship-card { max-width: 188mm; padding: 0; }
  .plate { max-height: 86mm; }
    .ship-card:has(.guns tbody:nth-of-type(4)) .plate { max-height: 74mm; }
  .ship-card:has(.crew) .plate { max-height: 38mm !important; }
  .ship-card :is(.guns, .stores) { break-inside: avoid; }
}
`;
