// A webpack loader that takes out of each declaration what a running function never reads: its help, example,
// working and plain formula. Anything that it fails to recognise stays in, and costs only bytes.
const ts = require("typescript");

const UNREAD = ["description", "example", "plainFormula", "working"];

const isCallOf = (node, ...names) =>
  ts.isCallExpression(node) && ts.isIdentifier(node.expression) && names.includes(node.expression.text);

function argumentsKept(node) {
  if (isCallOf(node, "required", "optional")) return node.arguments.slice(0, -1);
  const [declaration] = node.arguments;
  if (!isCallOf(node, "customFunction") || !ts.isObjectLiteralExpression(declaration)) return node.arguments;
  const kept = declaration.properties.filter(({ name }) => !UNREAD.includes(name?.text));
  return [ts.factory.updateObjectLiteralExpression(declaration, kept)];
}

/** In a file of steps. Functions run the compiled ones, and read only a step's label and unit. */
const stepArgumentsKept = (node) => (node.arguments.length > 3 ? node.arguments.slice(0, 2) : node.arguments);

const trimmer = (keep) => (context) =>
  function visit(original) {
    const node = ts.visitEachChild(original, visit, context);
    if (!ts.isCallExpression(node)) return node;
    return ts.factory.updateCallExpression(node, node.expression, node.typeArguments, keep(node));
  };

module.exports = function workOnly(source) {
  const file = ts.createSourceFile(this.resourcePath, source, ts.ScriptTarget.Latest);
  const keep = this.resourcePath.endsWith("steps.ts") ? stepArgumentsKept : argumentsKept;
  return ts.createPrinter().printFile(ts.transform(file, [trimmer(keep)]).transformed[0]);
};
