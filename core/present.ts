/** For a value that the types allow to be missing, where it cannot be. */
export function present<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('A value that must be there is missing.');
  return value;
}
