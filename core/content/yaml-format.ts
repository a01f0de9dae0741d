import type * as z from 'zod';
import type { ContentFormat } from '../game/mode';
import { parseOrFind, type Finding } from './schema-findings';
import { refused, type Loaded, type Problem, type SourceFile } from './source';
import { kindOfYaml, type YamlKind } from './yaml/kind';
import { outlineOf } from './yaml/outline';
import { MOST_PROBLEMS, readYamlTree } from './yaml/tree';

export interface YamlDefinition<Content> {
  /** A file is of this kind when it has the top-level key `emberhall: <kind>`. */
  readonly kind: YamlKind;
  readonly schema: z.ZodType<Content>;
  /** What a schema cannot see, such as a link to no room. */
  readonly check: (content: Content) => Finding[];
}

function inOrder(...problems: Problem[]): Problem[] {
  return problems.sort((one, other) => (one.line ?? 0) - (other.line ?? 0));
}

function load<Content>(
  file: SourceFile,
  { schema, check }: YamlDefinition<Content>,
): Loaded<Content> {
  const tree = readYamlTree(file, outlineOf(schema));
  if (!tree.ok) return tree;
  const { slips } = tree.content;
  const located = (findings: Finding[]): Problem[] =>
    findings
      .slice(0, MOST_PROBLEMS)
      .map(({ path, message }) => tree.content.problemAt(path, message));

  const parsed = parseOrFind(schema, tree.content.value);
  const findings = 'findings' in parsed ? parsed.findings : check(parsed.content);
  const faults = findings.filter(({ warning, isSlip }) => !warning && !(isSlip && file.isKept));
  if ('content' in parsed && faults.length === 0 && (file.isKept || slips.length === 0)) {
    return { ok: true, content: parsed.content, warnings: inOrder(...slips, ...located(findings)) };
  }
  // A slip is often the cause of a fault, and tells more than that a key is missing.
  const explained = new Set(slips.map(({ path }) => path?.join()));
  const unexplained = faults.filter(
    ({ path, isMissing }) => !isMissing || !explained.has(path.join()),
  );
  return refused(...inOrder(...slips, ...located(unexplained)));
}

/** Dungeons, worlds and raids share this loading, with its messages and limits. */
export function yamlFormat<Content>(definition: YamlDefinition<Content>): ContentFormat<Content> {
  return {
    recognises: ({ text }) => kindOfYaml(text) === definition.kind,
    load([file, extra]) {
      if (!file) return refused({ file: '', message: 'No file was given.' });
      if (extra) return refused({ file: extra.name, message: 'Open one such file at a time.' });
      return load(file, definition);
    },
  };
}
