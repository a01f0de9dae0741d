// tsc and ESLint in one process. Most of the work of each is inferring types, which here is done once.
import { ESLint } from 'eslint';
import { join, relative, sep } from 'node:path';
import ts from 'typescript';
import { projectRoot } from '../setup/run.mjs';

/** A file is checked in the first of these that holds it: the core under its own, strictest, terms. */
const PROJECTS = ['core', 'main', 'renderer', 'scripts'];

/** @type {ts.FormatDiagnosticsHost} */
const PRINTER = {
  getCanonicalFileName: (name) => name,
  getCurrentDirectory: () => projectRoot,
  getNewLine: () => '\n',
};

/** @param {string} report */
function failWith(report) {
  if (!report) return;
  console.error(report);
  process.exitCode = 1;
}

/** @param {string} project */
function programOf(project) {
  const folder = join(projectRoot, project);
  const file = ts.readJsonConfigFile(join(folder, 'tsconfig.json'), ts.sys.readFile);
  const config = ts.parseJsonSourceFileConfigFileContent(file, ts.sys, folder, {}, file.fileName);
  return ts.createProgram({
    rootNames: config.fileNames,
    options: config.options,
    configFileParsingDiagnostics: ts.getConfigFileParsingDiagnostics(config),
  });
}

/** @type {Set<string>} */
const checked = new Set();

/** @param {ts.Program} program */
function checkTypes(program) {
  const files = program.getSourceFiles().filter(({ fileName }) => !checked.has(fileName));
  for (const { fileName } of files) checked.add(fileName);
  const diagnostics = [
    ...program.getConfigFileParsingDiagnostics(),
    ...program.getOptionsDiagnostics(),
    ...program.getGlobalDiagnostics(),
    ...program.getSyntacticDiagnostics(),
    ...files.flatMap((file) => program.getSemanticDiagnostics(file)),
  ];
  failWith(ts.formatDiagnostics(diagnostics, PRINTER));
}

/**
 * @param {string} folder
 * @param {ESLint.Options} options
 */
async function lint(folder, options) {
  const eslint = new ESLint({ cwd: projectRoot, ...options });
  const formatter = await eslint.loadFormatter();
  failWith(await formatter.format(await eslint.lintFiles(folder)));
}

for (const project of PROJECTS) {
  const program = programOf(project);
  checkTypes(program);
  // Tests are in no program, and are linted without types.
  const files = program
    .getRootFileNames()
    .map((path) => relative(projectRoot, path).replaceAll(sep, '/'));
  const parserOptions = { projectService: false, programs: [program] };
  await lint(project, { overrideConfig: { files, languageOptions: { parserOptions } } });
}
await lint('.', { ignorePatterns: PROJECTS.map((project) => `${project}/`) });
