import type * as z from 'zod';
import type { ContentFormat } from '../game/mode';
import { parseOrFind, type Finding } from './schema-findings';
import { refused, type Loaded, type Problem, type SourceFile } from './source';
import { readYamlTree } from './yaml-tree';

const MOST_PROBLEMS = 50;

export interface YamlDefinition<Content> {
  /** A file is of this kind when it has the top-level key `emberhall: <kind>`. */
  readonly kind: string;
  readonly schema: z.ZodType<Content>;
  /** What a schema cannot see, such as a link to no room. */
  readonly check: (content: Content) => Finding[];
}

function load<Content>(
  file: SourceFile,
  { schema, check }: YamlDefinition<Content>,
): Loaded<Content> {
  const tree = readYamlTree(file);
  if (!tree.ok) return tree;
  const located = (findings: Finding[]): Problem[] =>
    findings
      .slice(0, MOST_PROBLEMS)
      .map(({ path, message }) => ({ file: file.name, line: tree.content.lineOf(path), message }))
      .sort((one, other) => one.line - other.line);

  const parsed = parseOrFind(schema, tree.content.value);
  if ('findings' in parsed) return refused(...located(parsed.findings));
  const findings = check(parsed.content);
  const faults = findings.filter(({ warning }) => !warning);
  return faults.length > 0
    ? refused(...located(faults))
    : { ok: true, content: parsed.content, warnings: located(findings) };
}

/** Dungeons and worlds share this loading, with its messages and limits. */
export function yamlFormat<Content>(definition: YamlDefinition<Content>): ContentFormat<Content> {
  const mark = new RegExp(
    `(^|[{,])[ \\t\\uFEFF]{0,80}["']?emberhall["']? *:[ \\u00A0]*["']?${definition.kind}\\b`,
    'im',
  );
  return {
    recognises: ({ text }) => mark.test(text),
    load([file, extra]) {
      if (!file) return refused({ file: '', message: 'No file was given.' });
      if (extra) return refused({ file: extra.name, message: 'Open one such file at a time.' });
      return load(file, definition);
    },
  };
}
