/** Works a value out once for each object, and keeps it for as long as that object lives. */
export function remembered<Key extends object, Value extends object | string>(
  workOut: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? workOut(key);
    known.set(key, value);
    return value;
  };
}
