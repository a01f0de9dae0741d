// Makes the file system fail on purpose, by standing between Node's `fs` and whoever calls it.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const SYNC = [
  'appendFile',
  'copyFile',
  'link',
  'mkdir',
  'readdir',
  'readFile',
  'rename',
  'rm',
  'stat',
  'writeFile',
];
const ASYNC = [...SYNC, 'chmod', 'open'];
const WRITES_BYTES = /^(appendFile|copyFile|writeFile)/;

/** Each gives, for the number of a call and its name, the code of the error that it meets. */
export const FAULTS = {
  'one failure': (first: number) => (call: number) => call === first && 'EIO',
  'a dead disk': (first: number) => (call: number) => call >= first && 'EIO',
  'a full disk': (first: number) => (call: number, name: string) =>
    call >= first && WRITES_BYTES.test(name) && 'ENOSPC',
};

/** Runs `work`, and resolves to how many calls it made. A write that fails leaves a part of its bytes. */
export async function withFaults(faultAt, work: () => Promise<unknown>) {
  const real = { sync: { ...fs }, async: { ...fs.promises } };
  let calls = 0;
  const failIfDue = (name: string, args: unknown[]) => {
    const code = faultAt(calls++, name);
    if (!code) return;
    if (name.startsWith('writeFile'))
      real.sync.writeFileSync(args[0], '{"cut', { flag: args[2]?.flag });
    if (name.startsWith('copyFile')) real.sync.writeFileSync(args[1], '{"cut');
    throw Object.assign(new Error(`${code} in ${name}`), { code });
  };
  for (const name of SYNC.map((each) => `${each}Sync`)) {
    fs[name] = (...args) => (failIfDue(name, args), real.sync[name](...args));
  }
  for (const name of ASYNC) {
    fs.promises[name] = async (...args) => (failIfDue(name, args), real.async[name](...args));
  }
  syncBuiltinESMExports();
  try {
    await work();
  } finally {
    for (const name of SYNC) fs[`${name}Sync`] = real.sync[`${name}Sync`];
    for (const name of ASYNC) fs.promises[name] = real.async[name];
    syncBuiltinESMExports();
  }
  return calls;
}
