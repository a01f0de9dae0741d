import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { projectRoot } from '../setup/run.mjs';

interface FileType {
  readonly ext: string;
  readonly description: string;
  readonly mimeType: string;
}

/** The files that a double click opens, as the other packages have them. */
export const { fileAssociations: FILE_TYPES } = parse(
  readFileSync(join(projectRoot, 'electron-builder.yml'), 'utf8'),
) as { fileAssociations: readonly FileType[] };

/** For the desktop's database of types, which dpkg brings up to date. */
export const MIME_INFO = `<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
${FILE_TYPES.map(
  ({ ext, description, mimeType }) => `  <mime-type type="${mimeType}">
    <comment>${description}</comment>
    <icon name="emberhall"/>
    <glob pattern="*.${ext}"/>
  </mime-type>`,
).join('\n')}
</mime-info>
`;
