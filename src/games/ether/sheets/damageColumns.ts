/** The columns of the Duel sheet that show lasting damage. */
import { SPACE_1889 } from "../../../features/campaign/rules/wounds";
import { SHOWN_DAMAGE, countFormula, vesselColumns } from "../../../features/campaign/sheets/vesselColumns";
import { Worked } from "../../../workbook/lists/definition";
import { ITEMS } from "../rules/lasting";

export const FLYER_COLUMNS = vesselColumns("Flyers", SPACE_1889, ITEMS, "SUMIF(Guns[Tag],{vessel},Guns[Share])");

const column = (key: string, heading: string, label: string, formula: string): Worked => ({
  key,
  heading,
  label,
  formula,
});

/** Of several guns with one name and arc, the first are the wrecked ones. */
export const GUN_COLUMNS: Worked[] = [
  {
    key: "wrecked",
    label: "Wrecked",
    formula: 'IF({count}>{place}-1,"Yes","")',
    style: { ...SHOWN_DAMAGE, format: "General" },
  },
  column(
    "item",
    "Item",
    "What the journal calls it",
    'IF({name}="","",TRIM({name})&IF({others},", "&{covers},"")&" wrecked")',
  ),
  column(
    "tag",
    "Tag",
    "Its flyer's tag",
    'IF({name}="",0,SUMPRODUCT(--(TRIM(Flyers[Flyer])=TRIM({flyer})),Flyers[Vessel]))',
  ),
  column("count", "Count", "How many such guns are wrecked", countFormula("{tag}", "{item}")),
  column("share", "Share", "The same, for the first of them only", "{count}*({place}=1)"),
  column("key", "Key", "Its flyer and its name", 'TRIM({flyer})&";"&TRIM({name})'),
  column("covers", "Covers", "Its arc", 'IFERROR(VLOOKUP("arc:"&TRIM({arc}),EtherWords,2,0),"")'),
  column("others", "Others", "Namesakes with other arcs", "SUMPRODUCT((Guns[Key]={key})*(Guns[Covers]<>{covers}))"),
  column("row", "Row", "Its row", "ROW()"),
  column(
    "place",
    "Place",
    "Its place among such guns",
    "SUMPRODUCT((Guns[Key]={key})*(Guns[Covers]={covers})*(Guns[Row]<={row}))",
  ),
];
