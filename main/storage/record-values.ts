import {
  RECORD_FILES,
  RECORD_NAMES,
  type RecordName,
  type Records,
} from '../../core/records/files';
import type { DataFolder } from './disk/stored-file';
import { StoredValue } from './disk/stored-value';

export type RecordValues = { readonly [Name in RecordName]: StoredValue<Records[Name]> };

function byName(valueOf: (name: RecordName) => unknown): unknown {
  return Object.fromEntries(RECORD_NAMES.map((name) => [name, valueOf(name)]));
}

export function openRecords(data: DataFolder): RecordValues {
  const open = <Name extends RecordName>(name: Name): StoredValue<Records[Name]> =>
    new StoredValue(data, name, RECORD_FILES[name].schema, RECORD_FILES[name].initial);
  return byName(open) as RecordValues;
}

export function mergeRecord<Name extends RecordName>(
  records: RecordValues,
  name: Name,
  other: Records[Name],
): Promise<boolean> {
  const stored: StoredValue<Records[Name]> = records[name];
  return stored.setIfOther(RECORD_FILES[name].merge(stored.value, other));
}
