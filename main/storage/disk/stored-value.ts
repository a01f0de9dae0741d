import { join } from 'node:path';
import type * as z from 'zod';
import { parseStored } from '../../../core/game/saves/stored';
import { StoredFile, type DataFolder } from './stored-file';

/** A value that lives in memory and in one file of the data folder: the settings, the scores. */
export class StoredValue<Value extends { version: number }> {
  readonly #file: StoredFile<Value>;
  #value: Value;

  constructor(data: DataFolder, name: string, schema: z.ZodType<Value>, initial: Value) {
    this.#file = new StoredFile(data, join(data.folder, `${name}.json`), {
      title: `The ${name} file`,
      parse: (text) => parseStored(text, schema, initial.version),
    });
    this.#value = this.#file.read() ?? initial;
  }

  get value(): Value {
    return this.#value;
  }

  /** Its file is there but cannot be used, so the value is only a stand-in. */
  get isOffLimits(): boolean {
    return this.#file.isOffLimits;
  }

  /** For what must be on the disk before something else is erased. Resolves to whether it is. */
  secure(value: Value): Promise<boolean> {
    this.#value = value;
    return this.#file.write(JSON.stringify(value));
  }

  /** For the result of a merge, which is often only a copy of what is there. */
  setIfOther(value: Value): Promise<boolean> {
    return this.set(JSON.stringify(value) === JSON.stringify(this.#value) ? this.#value : value);
  }

  set(value: Value, delayMs?: number): Promise<boolean> {
    if (value === this.#value) return Promise.resolve(true);
    this.#value = value;
    return this.#file.write(JSON.stringify(value), delayMs);
  }
}
