import { join } from 'node:path';
import type * as z from 'zod';
import { parseStored } from '../../core/game/stored';
import { StoredFile, type Vault } from './stored-file';

/** A value that lives in memory and in one file of the data folder: the settings, the scores. */
export class KeptValue<Value extends { version: number }> {
  readonly #file: StoredFile<Value>;
  #value: Value;

  constructor(vault: Vault, name: string, schema: z.ZodType<Value>, initial: Value) {
    this.#file = new StoredFile(vault, join(vault.folder, `${name}.json`), {
      title: `The ${name} file`,
      parse: (text) => parseStored(text, schema, initial.version),
    });
    this.#value = this.#file.read() ?? initial;
  }

  get value(): Value {
    return this.#value;
  }

  keep(value: Value): Promise<boolean> {
    if (value === this.#value) return Promise.resolve(true);
    this.#value = value;
    return this.#file.write(JSON.stringify(value));
  }
}
