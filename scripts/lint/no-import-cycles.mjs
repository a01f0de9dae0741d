// The `no-cycle` rule of ESLint's import plugins always passes over imports of types.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

/** @typedef {{ target: string, at: number }} Link */

/**
 * @param {string} file
 * @param {string} text
 * @returns {Link[]}
 */
function linksIn(file, text) {
  return ts.preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    if (!fileName.startsWith('.')) return [];
    const target = ['.ts', '.tsx', '']
      .map((ending) => resolve(dirname(file), fileName + ending))
      .find((path) => /\.(tsx?|mjs)$/.test(path) && existsSync(path));
    return target ? [{ target, at: pos }] : [];
  });
}

/** @type {Map<string, { changedAt: number, links: Link[] }>} */
const known = new Map();

/** @param {string} file */
function linksOf(file) {
  const changedAt = statSync(file).mtimeMs;
  if (known.get(file)?.changedAt !== changedAt) {
    known.set(file, { changedAt, links: linksIn(file, readFileSync(file, 'utf8')) });
  }
  return known.get(file)?.links ?? [];
}

/** @type {import('eslint').Rule.RuleModule} */
export const noImportCycles = {
  meta: { type: 'problem', messages: { cycle: 'This import leads back here: {{route}}.' } },
  create: ({ filename, sourceCode, report }) => ({
    Program() {
      const links = linksIn(filename, sourceCode.text);
      // Breadth first: a map's iterator also visits the entries that are added on the way.
      const routes = new Map(links.map(({ target, at }) => [target, { at, files: [target] }]));
      for (const [file, { at, files }] of routes) {
        if (file === filename) {
          const route = files.map((path) => relative(dirname(filename), path)).join(' → ');
          report({ loc: sourceCode.getLocFromIndex(at), messageId: 'cycle', data: { route } });
          return;
        }
        for (const { target } of linksOf(file)) {
          if (!routes.has(target)) routes.set(target, { at, files: [...files, target] });
        }
      }
    },
  }),
};
