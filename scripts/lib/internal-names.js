import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import ts from 'typescript';
import { sourceProgram } from './source-program.js';

/** Members of these are seen by pages or by the browser, or are stored. */
const PUBLIC_TYPES =
  /^(GameElement|RenderedElement|DefinedGame|EventDetails|Input|StoredBest|SharedAudio|LayoutNavigator|\w*Snapshot)$/;
/** The keys of these files' tables are names that pages write. */
const PUBLIC_TABLES = /[/-](options|labels|sounds)\.ts$/;
/** The objects that these methods build are handed to pages. */
const PUBLIC_BUILDERS = /^(snapshot|details)$/;
/** These follow Lit's controller interface, but here only the library itself calls them. */
const CONTROLLER_CALLS = /^(host(Connected|Disconnected|Updated?)|addController|(request|perform)Update)$/;

/**
 * The members of the library's own classes and interfaces that no page can see, no string refers to and no
 * platform object shares. A self-contained script may shorten these. The browser tests run against the result.
 */
export function internalNames() {
  const { files, checker } = sourceProgram();
  const members = new Set();
  const lit = readFileSync(
    createRequire(import.meta.url)
      .resolve('lit-html')
      .replace('/node/', '/'),
    'utf8',
  );
  const kept = new Set(lit.match(/\w+/g));
  const isForeign = (symbol) => !symbol?.declarations?.every((node) => files.includes(node.getSourceFile()));

  const visit = (node, isPublic) => {
    const name = node.name && ts.isIdentifier(node.name) ? node.name.text : '';
    const isMember =
      ts.isClassElement(node) ||
      ts.isTypeElement(node) ||
      ts.isParameterPropertyDeclaration(node, node.parent);
    if (isMember) (isPublic ? kept : members).add(name);
    else if (ts.isStringLiteralLike(node)) kept.add(node.text);
    else if (ts.isPropertyAccessExpression(node) && isForeign(checker.getSymbolAtLocation(node.name)))
      kept.add(name);
    else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      const key = (node.propertyName ?? node.name).getText();
      if (isForeign(checker.getTypeAtLocation(node.parent).getProperty(key))) kept.add(key);
    } else if (ts.isObjectLiteralElement(node)) {
      const wanted = checker.getContextualType(node.parent);
      const isForPlatform = (wanted?.isUnion() ? wanted.types : [wanted]).some(
        (type) => type?.getProperty(name) && isForeign(type.getProperty(name)),
      );
      if (isPublic || isForPlatform || PUBLIC_TABLES.test(node.getSourceFile().fileName)) kept.add(name);
    }
    const opensPublic = isMember ? PUBLIC_BUILDERS.test(name) : PUBLIC_TYPES.test(name);
    ts.forEachChild(node, (child) => visit(child, isPublic || opensPublic));
  };
  for (const file of files) ts.forEachChild(file, (node) => visit(node, false));
  return [...new Set([...members, ...kept])].filter(
    (name) => name && (CONTROLLER_CALLS.test(name) || !kept.has(name)),
  );
}
