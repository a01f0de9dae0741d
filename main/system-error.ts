const CAUSES: Partial<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the system allows no file that large',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a file stands where a folder should be',
  EEXIST: 'a file stands where a folder should be',
  EMFILE: 'too many files are open',
  ENAMETOOLONG: 'the name is too long',
  EBUSY: 'another program is using it',
};

export class NotRegularFileError extends Error {
  constructor() {
    super('it is a pipe or a device, and not a file');
  }
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Why a file operation failed, in words that can follow "because" and that name no path. */
export function causeOf(error: unknown): string {
  const code = codeOf(error);
  if (code) return CAUSES[code] ?? `the system reported ${code}`;
  return error instanceof Error ? error.message : String(error);
}
