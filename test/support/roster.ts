import { addressOf } from "../../src/workbook/model/address";

/** A workbook of one sheet, with these rows. */
export const bookOf = (rows) => ({
  names: [],
  sheets: [
    {
      name: "Cast list",
      cells: Object.fromEntries(
        rows.flatMap((row, r) => row.map((value, c) => [addressOf(r, c), { value: value ?? undefined }])),
      ),
    },
  ],
});

export const ALL = { sheet: "Cast list", address: "A1:Z1048576" };
