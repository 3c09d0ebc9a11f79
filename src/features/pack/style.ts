import { CARD_STYLE } from "../handouts/rules/cardStyle";

/** Each page is laid out like a card, so it fits both A4 and Letter. */
export const PACK_STYLE = `${CARD_STYLE}
.sheet + .sheet { break-before: page; }
.referee { margin: 0 auto 0.4em; max-width: 60em; padding: 0.1em; border: 2px solid; font-weight: bold; text-align: center; }
.ship-card .whole { grid-column: 1 / -1; }
.ship-card .plan svg { display: block; width: 100%; }
.ship-card .ruled thead th { vertical-align: bottom; }
.ship-card .form :is(th, td) { padding-left: 0.3em; border: 1px solid var(--rule); }
.ship-card .form tbody :is(th, td) { height: 2.1em; }
.ship-card :is(.record, .totals) tbody :is(th, td) { height: 1.42em; padding-block: 0; line-height: 1.2; }
.ship-card :is(.record, .totals) tr > :nth-last-child(-n + 4) { width: 9%; }
.ship-card .write-in { display: flex; gap: 1em; padding-top: 0.35em; }
.ship-card .write-in span { display: flex; flex: 1; gap: 0.4em; }
.ship-card .write-in span::after { content: ""; flex: 1; border-bottom: 1px solid; }
.ship-card .log p { margin-bottom: 0.3em; font-size: 1.15em; }
.ship-card .legs tbody tr > :not(:first-child, :last-child) { white-space: nowrap; }
.ship-card .rose { flex: none; width: 20mm; }
.ship-card .hexes { width: 180.2mm; max-width: 100%; margin: auto; }
.ship-card .contest { table-layout: fixed; }
.ship-card .contest :is(th, td) { height: 0; padding: 0; line-height: 1.2; text-align: center; }
.ship-card .contest :is(thead, tbody) th { font-size: 1em; font-style: normal; font-weight: bold; }
.ship-card .contest tr > :nth-child(3n + 1) { border-right: 1px solid; }
.ship-card .contest :is(thead tr, tbody tr:nth-child(3n)) > * { border-bottom: 1px solid; }
.ship-card .screen > div { display: grid; grid-template-columns: repeat(auto-fit, minmax(14em, 1fr)); gap: 0.3em 1.2em; }
.ship-card h3 { margin: 0; font-size: 0.95em; }
.ship-card .secrets p { white-space: pre-wrap; }
@media screen {
  .sheet + .sheet { margin-top: 1em; padding-top: 1em; border-top: 3px double var(--rule); }
}
@media print {
  .referee + .ship-card > div > .plate { max-height: 66mm; }
  .ship-card .plan svg { max-height: 245mm; }
}
`;
