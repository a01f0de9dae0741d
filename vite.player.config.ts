import react from '@vitejs/plugin-react';
import { fileURLToPath } from 'node:url';
import icons from 'unplugin-icons/vite';
import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

const ABSENT = fileURLToPath(new URL('renderer/published/absent.ts', import.meta.url));

/** The fonts' other alphabets would take a third of a page. A system's own fonts stand in for them. */
const latinOnly = {
  postcssPlugin: 'latin-only',
  AtRule: {
    'font-face'(rule) {
      if (!/-latin-(?!ext)/.test(rule.toString())) rule.remove();
      rule.walkDecls('src', (src) => void (src.value = src.value.split(',')[0]));
    },
  },
};

// One page with no piece in it yet, which `publish` fills.
export default defineConfig({
  root: 'renderer/published',
  plugins: [react(), icons({ compiler: 'jsx', jsx: 'react', scale: 1 }), viteSingleFile()],
  resolve: {
    alias: [
      {
        find: /^.*\/(coach\/coach|host\/worker|report\/GameReport)$|^\.\/games$/,
        replacement: ABSENT,
      },
    ],
  },
  css: { postcss: { plugins: [latinOnly] } },
  build: {
    outDir: '../../out/player',
    emptyOutDir: true,
    chunkSizeWarningLimit: 2500,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
