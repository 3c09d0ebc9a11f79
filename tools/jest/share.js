// A Jest transformer that puts the worker's own copy of a module in place of the sandbox's.
exports.process = (_, path) => ({ code: `module.exports = shared.require(${JSON.stringify(path)});` });
