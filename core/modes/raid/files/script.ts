import type { Loaded, SourceFile } from '../../../content/source';
import { idleNotices, readScriptLine, type Cast, type ScriptRole } from '../cast';
import { LIMITS, type ScriptLine } from '../scenario';
import { rowsOf } from './rows';
import { readTable, RowFault } from './table';

export const SCRIPT_COLUMNS = ['name', 'verb', 'whom'];

export function readScript(
  file: SourceFile,
  cast: Cast | undefined,
  role: ScriptRole,
): Loaded<ScriptLine[]> {
  const table = readTable(file, rowsOf(file), {
    noun: 'script line',
    columns: SCRIPT_COLUMNS,
    most: role === 'bossScript' ? LIMITS.script : LIMITS.script * LIMITS.side,
    read(field) {
      const line = readScriptLine(SCRIPT_COLUMNS.map(field), cast, role);
      if (typeof line === 'string') throw new RowFault(line);
      return line;
    },
  });
  if (!table.ok) return table;
  const content = table.content.map(({ entry }) => entry);
  const idle = cast ? idleNotices(content, cast, role) : [];
  const warnings = [...table.warnings, ...idle.map((message) => ({ file: file.name, message }))];
  return { ok: true, content, warnings };
}
