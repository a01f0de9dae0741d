import * as z from 'zod';

// YAML reaches a schema as text, and a save as JSON. These fields take either.

export function textField(maxLength: number): z.ZodString {
  return z.string().trim().min(1).max(maxLength);
}

/** Ids are compared in one Unicode form, however an editor saved their accents. */
export function idField(): z.ZodString {
  return textField(60).normalize();
}

/** Word turns a minus sign into a dash. */
const WHOLE_NUMBER = /^\s*[+\-−–]?\d+(\.\d{1,2})?\s*$/;

export function wholeNumberField(min: number, max: number): z.ZodType<number> {
  const toNumber = (value: unknown): unknown =>
    typeof value === 'string' && WHOLE_NUMBER.test(value)
      ? Number(value.replace(/[−–]/, '-'))
      : value;
  return z.preprocess(toNumber, z.int().min(min).max(max));
}

const FLAGS = new Map(Object.entries({ true: true, yes: true, false: false, no: false }));

export function flagField(): z.ZodType<boolean> {
  const toFlag = (value: unknown): unknown =>
    typeof value === 'string' ? (FLAGS.get(value.toLowerCase()) ?? value) : value;
  return z.preprocess(toFlag, z.boolean());
}
