import { pngOf } from "../../src/hosts/png/node";

/** There is no canvas here, so the command's PNGs stand in. */
export function withCanvas() {
  const canvas = shared.require(require.resolve("../../src/hosts/png/canvas"));
  beforeEach(() => jest.spyOn(canvas, "pngOf").mockImplementation(pngOf));
  afterEach(() => jest.restoreAllMocks());
}
