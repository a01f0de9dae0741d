import { unwrapped } from '../../core/content/page';
import { formatWithExcerpt, type Loaded, type SourceFile } from '../../core/content/source';
import { readSource } from '../files/read';
import { FileError } from './failures';
import { print, type Output } from './streams';

/** All of them, or an error that names every one that cannot be read. */
export async function readFiles(paths: readonly string[]): Promise<SourceFile[]> {
  const results = await Promise.all(paths.map((path) => readSource(path)));
  const problems = results.filter((result) => 'message' in result);
  if (problems.length > 0) throw new FileError(...problems);
  return results.filter((result) => 'text' in result).map(unwrapped);
}

/** The content, once its warnings have been shown. */
export async function accept<Content>(loaded: Loaded<Content>, stderr: Output): Promise<Content> {
  if (!loaded.ok) throw new FileError(...loaded.problems);
  const warnings = loaded.warnings.map(({ message, ...place }) =>
    formatWithExcerpt({ ...place, message: `warning: ${message}` }),
  );
  await print(stderr, ...warnings);
  return loaded.content;
}
