// A webpack loader that takes out of each declaration what a running function never reads: its help, example,
// working and plain formula. Anything that it fails to recognise stays in, and costs only bytes.
const ts = require("typescript");

const UNREAD = ["description", "example", "plainFormula", "working"];

const STEPS = /features.\w+.rules.steps\.ts$/;
const CONSTANTS = /(features.catalogue.\w+|games.\w+.rules.(tables|constants))\.ts$/;

const isCallOf = (node, ...names) =>
  ts.isCallExpression(node) && ts.isIdentifier(node.expression) && names.includes(node.expression.text);

function argumentsKept(node) {
  if (isCallOf(node, "required", "optional")) return node.arguments.slice(0, -1);
  const [declaration] = node.arguments;
  if (!isCallOf(node, "customFunction", "ruledFunction") || !ts.isObjectLiteralExpression(declaration)) return node.arguments;
  const kept = declaration.properties.filter(({ name }) => !UNREAD.includes(name?.text));
  return [ts.factory.updateObjectLiteralExpression(declaration, kept)];
}

/** In a file of steps. Functions run the compiled ones, and read only a step's label and unit. */
const stepArgumentsKept = (node) =>
  isCallOf(node, "warning") ? [] : node.arguments.length > 3 ? node.arguments.slice(0, 2) : node.arguments;

/** The notes beside constants, which only the sheets and the pane show. */
const isShownOnly = (node) =>
  ts.isPropertyAssignment(node) && node.name.text === "note" && ts.isStringLiteral(node.initializer);

const trimmer = (file) => (context) =>
  function visit(original) {
    if (CONSTANTS.test(file) && isShownOnly(original)) return undefined;
    const node = ts.visitEachChild(original, visit, context);
    if (!ts.isCallExpression(node)) return node;
    const kept = STEPS.test(file) ? stepArgumentsKept(node) : argumentsKept(node);
    return ts.factory.updateCallExpression(node, node.expression, node.typeArguments, kept);
  };

module.exports = function workOnly(source) {
  const file = ts.createSourceFile(this.resourcePath, source, ts.ScriptTarget.Latest);
  return ts.createPrinter().printFile(ts.transform(file, [trimmer(this.resourcePath)]).transformed[0]);
};

/** The files that it trims besides the declarations. */
module.exports.OTHER_FILES = [STEPS, CONSTANTS];
