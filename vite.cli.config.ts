import { defineConfig } from 'vite';

// The command line is a bundle that plain Node and the packaged app both run. It is built apart
// from the main process, so that opening the window loads none of it.
export default defineConfig({
  ssr: { noExternal: true },
  build: {
    ssr: 'main/cli/program.ts',
    outDir: 'out/cli',
    target: 'node20',
    minify: true,
    license: { fileName: 'licences.md' },
  },
});
