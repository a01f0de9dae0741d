// Lets Node import `file?raw` as text, as Vite does, so that scripts and tests can load the core.
import { readFileSync } from 'node:fs';
import nodeModule from 'node:module';
import { isMainThread } from 'node:worker_threads';

/**
 * The address holds the whole module. That needs no `load` hook, which would clash with tsx's.
 * @type {import('node:module').ResolveHook}
 */
export const resolve = (specifier, context, next) => {
  if (!specifier.endsWith('?raw')) return next(specifier, context);
  const text = readFileSync(new URL(specifier, context.parentURL), 'utf8');
  const source = `export default ${JSON.stringify(text)};`;
  return { url: `data:text/javascript,${encodeURIComponent(source)}`, shortCircuit: true };
};

// Playwright's hooks are synchronous wherever Node has that kind, and some Nodes cannot mix the two.
if ('registerHooks' in nodeModule && typeof nodeModule.registerHooks === 'function') {
  nodeModule.registerHooks({ resolve });
} else if (isMainThread) {
  // Node loads this file a second time, on the thread that runs the hooks.
  nodeModule.register(import.meta.url);
}
