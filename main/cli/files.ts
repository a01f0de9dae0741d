import { access, constants, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { formatWithExcerpt, type Loaded, type SourceFile } from '../../core/content/source';
import { readSource } from '../files/read';
import { FileError } from './failures';
import { cannotWrite, print, type Output } from './streams';

/** All of them, or an error that names every one that cannot be read. */
export async function readFiles(paths: readonly string[]): Promise<SourceFile[]> {
  const results = await Promise.all(paths.map((path) => readSource(path)));
  const problems = results.filter((result) => 'message' in result);
  if (problems.length > 0) throw new FileError(...problems);
  return results.filter((result) => 'text' in result);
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

/**
 * Fails before the work rather than after it, and never lets a slip in the order of the arguments
 * replace one of the player's own files.
 */
export async function checkDestination(
  path: string,
  describeIfPrecious: (file: SourceFile) => string | undefined,
  /** What to call a file that is not text, if that is precious too. */
  otherwise?: string,
): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (existing?.isDirectory()) throw cannotWrite(path, 'it is a folder');
  await access(existing ? path : dirname(path), constants.W_OK).catch((error: unknown) => {
    throw cannotWrite(path, error);
  });
  const file = existing?.isFile() ? await readSource(path) : undefined;
  const kind = file && ('text' in file ? describeIfPrecious(file) : otherwise);
  if (kind) throw cannotWrite(path, `that would replace ${kind}`);
}

export async function hasContents(path: string): Promise<boolean> {
  const existing = await stat(path).catch(() => undefined);
  return existing !== undefined && existing.isFile() && existing.size > 0;
}

/** Writes in place, not by renaming, since the path may be a device or a named pipe. */
export async function save(path: string, contents: Uint8Array | Iterable<string>): Promise<void> {
  await writeFile(path, contents).catch((error: unknown) => {
    throw cannotWrite(path, error);
  });
}
