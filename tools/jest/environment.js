// Jest loads every module again for each test file, in a sandbox where they run slowly. Here a worker loads the source
// and the libraries once, outside the sandbox, so its files share the built template and the compiled code.
const { TestEnvironment } = require("jest-environment-node");
const { loadAfresh } = require("./load");

// exceljs asks `instanceof Array` of the arrays that a test makes in its sandbox.
Object.defineProperty(Array, Symbol.hasInstance, { value: Array.isArray });

module.exports = class extends TestEnvironment {
  constructor(...given) {
    super(...given);
    // With the source's own classes, `instanceof` works on what a test hands it.
    Object.assign(this.global, {
      Date,
      Error,
      Map,
      Set,
      TypeError,
      shared: { require, loadAfresh, global: globalThis },
    });
  }
};
