// Univer's build sets every field of every object through one helper, which no engine can make quick.
// This loader has each constructor assign its own, as TypeScript's build of the same classes would.
const FIELD = /^(\s*)_defineProperty\(this, "([\w$]+)", /gm;

const assignFields = (source) => source.replace(FIELD, "$1this.$2 = (");

// Webpack calls the function, and Jest its `process`.
module.exports = Object.assign(assignFields, { process: (source) => ({ code: assignFields(source) }) });
