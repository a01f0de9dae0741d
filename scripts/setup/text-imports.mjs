// Lets Node import `file?raw` as text, as Vite does, so that scripts and tests can load the core.
import { readFile } from 'node:fs/promises';
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

/** @type {import('node:module').ResolveHook} */
export const resolve = (specifier, context, next) =>
  specifier.endsWith('?raw')
    ? { url: new URL(specifier, context.parentURL).href, shortCircuit: true }
    : next(specifier, context);

/** @type {import('node:module').LoadHook} */
export const load = async (url, context, next) => {
  if (!url.endsWith('?raw')) return next(url, context);
  const source = `export default ${JSON.stringify(await readFile(new URL(url), 'utf8'))};`;
  return { format: 'module', source, shortCircuit: true };
};

// Node loads this file a second time, on the thread that runs the hooks.
if (isMainThread) register(import.meta.url);
