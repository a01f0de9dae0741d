import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { existsSync, readdirSync } from 'node:fs';
import tseslint from 'typescript-eslint';
import { noImportCycles } from './scripts/lint/no-import-cycles.mjs';

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**', '*.config.ts'];

const CONTROL_KEY = /\bControl(Left|Right)?(\+|$)/;

const foldersIn = (path) =>
  readdirSync(new URL(path, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

const modeFolders = foldersIn('core/modes');

const inFolder = (...folders) => `^(\\.\\.?/)+(.*/)?(${folders.join('|')})/`;

const LAYERS = {
  core: [
    { regex: inFolder('main', 'renderer'), message: 'The core depends on neither front end.' },
    { regex: '^(node:|electron|react)', message: 'The core is plain TypeScript.' },
  ],
  main: [{ regex: inFolder('renderer'), message: 'Main reaches the renderer by the bridge.' }],
  renderer: [
    { regex: inFolder('main'), message: 'The renderer reaches main by the bridge.' },
    { regex: '^(node:|electron)', message: 'The renderer is sandboxed.' },
  ],
};

function forbid(folder, patterns) {
  return {
    files: [`${folder}/**`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

const importsPointOneWay = Object.entries(LAYERS).flatMap(([layer, patterns]) => [
  forbid(layer, patterns),
  ...modeFolders.map((mode) =>
    forbid(`${layer}/modes/${mode}`, [
      ...patterns,
      {
        regex: inFolder(...modeFolders.filter((other) => other !== mode)),
        message: 'No mode imports another.',
      },
    ]),
  ),
]);

// The Descent is content for the classic dungeon's rules, and so is not kept from them.
const rulesetsStayApart = modeFolders.flatMap((mode) => {
  const rulesets = foldersIn(`core/modes/${mode}`).filter((name) =>
    existsSync(new URL(`core/modes/${mode}/${name}/ruleset.ts`, import.meta.url)),
  );
  return rulesets
    .filter((name) => name !== 'descent')
    .map((name) => {
      const others = [...modeFolders, ...rulesets].filter(
        (other) => other !== mode && other !== name,
      );
      return forbid(`core/modes/${mode}/${name}`, [
        ...LAYERS.core,
        { regex: inFolder(...others), message: 'No ruleset imports another.' },
      ]);
    });
});

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results', 'screenshots', 'electron.vite.config.*.mjs']),
  js.configs.recommended,
  {
    files: ['**/*.{js,mjs,cjs}'],
    languageOptions: { globals: globals.node },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
    },
  },
  {
    files: TESTS.map((pattern) => [pattern, '**/*.ts']),
    extends: [tseslint.configs.recommended],
  },
  {
    files: ['renderer/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    rules: { 'no-alert': 'error' },
  },
  {
    files: ['core/**/*.ts'],
    ignores: TESTS,
    rules: {
      // csv-parse's types bring in Node's, so the compiler no longer refuses these.
      'no-restricted-globals': ['error', ...Object.keys(globals.node)],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Roll the seeded dice.' },
        { object: 'Date', property: 'now', message: 'The host supplies the time.' },
      ],
    },
  },
  {
    files: ['e2e/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `Literal[value=${CONTROL_KEY}], TemplateElement[value.raw=${CONTROL_KEY}]`,
          message: 'On macOS the app wants Cmd: press ControlOrMeta.',
        },
        {
          selector: 'Property[key.name="ctrlKey"]',
          message: 'On macOS the app wants Cmd: use chord().',
        },
      ],
    },
  },
  importsPointOneWay,
  rulesetsStayApart,
  {
    files: ['**/*.{ts,tsx,mjs}'],
    plugins: { emberhall: { rules: { 'no-import-cycles': noImportCycles } } },
    rules: { 'emberhall/no-import-cycles': 'error' },
  },
);
