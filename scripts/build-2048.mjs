// Compiles the 2048 search to WebAssembly. With --check, only says whether compiled.ts is current.
import { readFileSync, writeFileSync } from 'node:fs';
import { ensureDependencies } from './setup/dependencies.mjs';

ensureDependencies();
// Imported by address, so that TypeScript skips their types, which redeclare `console`.
const { default: asc } = await import(import.meta.resolve('assemblyscript/asc'));
const { default: binaryen } = await import(import.meta.resolve('assemblyscript/binaryen'));

const folder = new URL('../core/modes/2048/coach/search/engine/', import.meta.url);
const compiledFile = new URL('compiled.ts', folder);

// Node 20 inlines no WebAssembly function, so the compiler has to.
binaryen.setAlwaysInlineMaxSize(600);
binaryen.setAllowInliningFunctionsWithLoops(true);

let hex = '';
const { error } = await asc.main(
  ['index.ts', '--outFile', 'engine.wasm', '-O3', '--runtime', 'stub', '--noAssert'],
  {
    stderr: process.stderr,
    // The compiler asks for .ts files. They are named .as so that TypeScript's tools pass them by.
    readFile: (/** @type {string} */ name) =>
      name.endsWith('.ts')
        ? readFileSync(new URL(name.replace(/ts$/, 'as'), folder), 'utf8')
        : null,
    writeFile: (/** @type {string} */ _name, /** @type {Uint8Array} */ contents) => {
      hex = Buffer.from(contents).toString('hex');
    },
  },
);
if (error) throw error;

const compiled = [
  '// Written by `npm run build:2048`: the .as files in this folder as WebAssembly, in hexadecimal.',
  'export const COMPILED = `',
  ...(hex.match(/.{1,100}/g) ?? []),
  '`;\n',
].join('\n');

if (!process.argv.includes('--check')) {
  writeFileSync(compiledFile, compiled);
} else if (readFileSync(compiledFile, 'utf8') !== compiled) {
  console.error('The 2048 search has changed since it was compiled. Run `npm run build:2048`.');
  process.exitCode = 1;
}
