import * as z from 'zod';

/** Stored data that cannot be used. The message names the cause. */
export class DamagedError extends Error {}

/** Stored data that is probably sound, and must be left as it is for the version that wrote it. */
export class TooNewError extends Error {
  constructor(cause = 'it was saved by a newer version of Emberhall') {
    super(`${cause}; update the app to open it`);
  }
}

export function checked<Value>(schema: z.ZodType<Value>, value: unknown, part?: string): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const path = [...(part ? [part] : []), ...(issue?.path ?? [])].map(String).join('.');
  throw new DamagedError(`${path && `"${path}" is wrong: `}${issue?.message ?? 'unreadable'}`);
}

const versionedSchema = z.object({ version: z.int() });

/** Whether an error is about the data, and not a fault in the program. */
export function isRefusal(error: unknown): error is DamagedError | TooNewError {
  return error instanceof DamagedError || error instanceof TooNewError;
}

export const GARBLED = 'it is cut short or garbled';

export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new DamagedError('it is empty');
  try {
    return JSON.parse(text);
  } catch {
    throw new DamagedError(GARBLED);
  }
}

/** Reads one of our own JSON files. */
export function parseStored<Value>(text: string, schema: z.ZodType<Value>, version: number): Value {
  return checkStored(parseJson(text), schema, version);
}

export function checkStored<Value>(
  json: unknown,
  schema: z.ZodType<Value>,
  version: number,
): Value {
  if ((versionedSchema.safeParse(json).data?.version ?? 0) > version) throw new TooNewError();
  return checked(schema, json);
}
