import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import icons from 'unplugin-icons/vite';

// The oldest runtime we test on is Electron 41.
const NODE = 'node24';
const CHROME = 'chrome146';

// On a busy machine, every build would print a table of its plugins' times.
const checks = { bundlerTimings: false };

/** Spares drawing an empty page before the hall. Vite drops this attribute from the source. */
const drawAfterScript = {
  name: 'draw-after-script',
  transformIndexHtml: (html) => html.replace('<script type', '<script blocking="render" type'),
};

/**
 * Main serves every file while it is busiest, so the hall is one file, and so is each game. What two
 * games share goes with the earlier, so the lightest come first.
 */
const CHUNKS = [
  { name: 'hall', tags: ['$initial'] },
  ...['2048', 'troll', 'raid', 'adventure', 'dungeon', 'quest'].map((name) => ({
    name,
    test: new RegExp(`renderer.modes.${name}.screens`),
  })),
];

export default defineConfig({
  main: {
    build: {
      target: NODE,
      minify: true,
      rolldownOptions: { input: { index: 'main/index.ts' } },
    },
  },
  preload: {
    build: {
      target: NODE,
      // A sandboxed preload cannot be a module.
      rolldownOptions: { input: 'main/preload.ts', output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [react(), icons({ compiler: 'jsx', jsx: 'react', scale: 1 }), drawAfterScript],
    worker: { format: 'es', rolldownOptions: { checks } },
    build: {
      target: CHROME,
      minify: true,
      // The content security policy allows no data: addresses.
      assetsInlineLimit: 0,
      license: { fileName: 'licences.md' },
      chunkSizeWarningLimit: 1500,
      // A second style sheet would restyle the hall as it arrived.
      cssCodeSplit: false,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        input: 'renderer/index.html',
        checks,
        output: { codeSplitting: { groups: CHUNKS } },
      },
    },
  },
});
