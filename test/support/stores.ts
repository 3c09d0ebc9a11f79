const money = { format: "£0", fill: "#FFFFEE" };
const line = (row, item, count, price) => ({
  [`A${row}`]: { value: item },
  [`B${row}`]: { value: count },
  [`C${row}`]: { value: price, style: money },
  [`D${row}`]: { formula: "[@Count]*[@[Unit price]]" },
});

/** A workbook with one small Table, whose rows cost 6, 20 and 7. `cells` are added to its sheet. */
export const stores = (cells = {}) => ({
  sheets: [
    {
      name: "Hold",
      cells: {
        ...{ A2: { value: "Item" }, B2: { value: "Count" }, C2: { value: "Unit price" }, D2: { value: "Cost" } },
        ...line(3, "Tea", 2, 3),
        ...line(4, "Coal", 4, 5),
        ...line(5, "Rum", 1, 7),
        F1: { formula: "SUM(Stores[Cost])" },
        ...cells,
      },
      validations: [{ range: "B3:B5", message: "No", whole: true, min: 0, max: 9 }],
      highlights: [{ range: "D3:D5", formula: "$D3>10", colour: "#000000", fill: "#FF0000" }],
    },
    { name: "Sums", cells: { A1: { formula: "SUM(Stores[Cost])" }, A2: { formula: "ROWS(Stores)" } } },
  ],
  names: [{ name: "Stores", refersTo: "Hold!$A$2:$D$5", table: {} }],
});
