// A webpack loader that takes out of each declaration what a running function never reads: its help, example,
// working and plain formula. Anything that it fails to recognise stays in, and costs only bytes.
const ts = require("typescript");

const UNREAD = ["description", "example", "plainFormula", "working"];

const DECLARATIONS = /\Wfunctions\W\w+\.ts$/;
const STEPS = /features.\w+.rules.steps\.ts$/;
const CONSTANTS = /(features.catalogue.\w+|games.\w+.rules.(tables|constants))\.ts$/;

const isCallOf = (node, ...names) =>
  ts.isCallExpression(node) && ts.isIdentifier(node.expression) && names.includes(node.expression.text);

function argumentsKept(node) {
  if (isCallOf(node, "required", "optional")) return node.arguments.slice(0, -1);
  const [declaration] = node.arguments;
  if (!isCallOf(node, "customFunction", "ruledFunction") || !ts.isObjectLiteralExpression(declaration))
    return node.arguments;
  const kept = declaration.properties.filter(({ name }) => !UNREAD.includes(name?.text));
  return [ts.factory.updateObjectLiteralExpression(declaration, kept)];
}

/** In a file of steps. Functions run the compiled ones, and read only a step's label and unit. */
const stepArgumentsKept = (node) =>
  isCallOf(node, "warning") ? [] : node.arguments.length > 3 ? node.arguments.slice(0, 2) : node.arguments;

/** What only the sheets and the pane show of a constant. */
const SHOWN_ONLY = ["note", "remark", "ruling", "unit", "source", "authority", "since"];
const isShownOnly = (node) =>
  (ts.isPropertyAssignment(node) || ts.isShorthandPropertyAssignment(node)) && SHOWN_ONLY.includes(node.name.text);

/** A ship's constants may be given by their labels. These others go only by their names. */
const UNLABELLED = /(catalogue.(encounter|contest)Tables|games.\w+.rules.(tables|constants))\.ts$/;

const LABELLING =
  "across amount bandRow column constant die difficulty dodge effect modifier row rule rulingSwitch upTo".split(" ");

/** In those files, a label is a property, or the first argument of a helper that makes a constant or a row. */
const isLabel = ({ kind, parent, pos }) =>
  kind === ts.SyntaxKind.StringLiteral &&
  (ts.isPropertyAssignment(parent)
    ? parent.initializer.pos === pos && ["label", "title"].includes(parent.name.text)
    : isCallOf(parent, ...LABELLING) && parent.arguments[0].pos === pos);

/** The tables are made as their modules load. Marked as pure, those that no function uses are dropped. */
function markPure(node) {
  if (ts.isFunctionLike(node) || ts.isExpressionStatement(node)) return;
  if (ts.isCallExpression(node) || ts.isNewExpression(node))
    ts.addSyntheticLeadingComment(node, ts.SyntaxKind.MultiLineCommentTrivia, "#__PURE__");
  ts.forEachChild(node, markPure);
}

const withArguments = (call, kept) => ts.factory.updateCallExpression(call, call.expression, call.typeArguments, kept);

const trimmer = (file) => (context) =>
  function visit(original) {
    if (CONSTANTS.test(file) && isShownOnly(original)) return undefined;
    if (UNLABELLED.test(file) && isLabel(original)) return ts.factory.createStringLiteral("");
    const node = ts.visitEachChild(original, visit, context);
    if (!ts.isCallExpression(node)) return node;
    if (isCallOf(node, "rulingSwitch")) return withArguments(node, node.arguments.slice(0, 2));
    const kept = STEPS.test(file)
      ? stepArgumentsKept(node)
      : DECLARATIONS.test(file)
        ? argumentsKept(node)
        : node.arguments;
    return withArguments(node, kept);
  };

module.exports = function workOnly(source) {
  const file = ts.createSourceFile(this.resourcePath, source, ts.ScriptTarget.Latest, true);
  const [trimmed] = ts.transform(file, [trimmer(this.resourcePath)]).transformed;
  markPure(trimmed);
  return ts.createPrinter().printFile(trimmed);
};
