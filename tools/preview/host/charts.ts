/** Excel.ChartCollection, for the one kind of chart that the add-in makes. It is kept, and not drawn. */
import { spotIn } from "../../../src/workbook/model/address";
import type { Chart } from "../../../src/workbook/model/book";
import type { GridSheet } from "../grid/sheet";
import { checkUnprotected, setters } from "./range";
import { unsupported } from "./strictness";

type Source = { address: string };

export function charts(sheet: GridSheet) {
  function add(type: string, source: Source, seriesBy: string) {
    checkUnprotected(sheet);
    if (type !== "XYScatterLines" || seriesBy !== "Columns") unsupported(`${type} charts by ${seriesBy}`);
    const axis = (range = "") => ({ title: "", range });
    const chart: Chart = {
      range: "A1",
      title: "",
      colour: "#000000",
      x: axis(),
      y: axis(spotIn(source.address).address),
    };
    sheet.extras = { charts: [...(sheet.extras.charts ?? []), chart] };
    const titled = (owner: { title: string }) => ({ title: setters({ text: (text: string) => (owner.title = text) }) });
    const colour = (given: string) => (chart.colour = given);
    const series = setters(
      { markerBackgroundColor: colour, markerForegroundColor: colour },
      {
        format: { line: setters({ color: colour }) },
        setXAxisValues: ({ address }: Source) => void (chart.x.range = spotIn(address).address),
      },
    );
    return {
      ...titled(chart),
      setPosition: (corner: string, opposite: string) => void (chart.range = `${corner}:${opposite}`),
      series: { getItemAt: (index: number) => (index === 0 ? series : unsupported("a second series")) },
      legend: setters({ visible: (isShown: boolean) => isShown && unsupported("a legend") }),
      axes: { categoryAxis: titled(chart.x), valueAxis: titled(chart.y) },
    };
  }
  return { add, getCount: () => sheet.extras.charts?.length ?? 0 };
}
