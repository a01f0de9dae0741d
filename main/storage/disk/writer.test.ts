import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Writer } from './writer';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const fileThat = (writeOut) => ({ writeOut: vi.fn(writeOut), refreshCopy: async () => undefined });

test('400 files are written one at a time', async () => {
  const writer = new Writer(() => undefined);
  let open = 0;
  let most = 0;
  const writeOut = async () => {
    most = Math.max(most, ++open);
    await null;
    open--;
  };
  const saved = await Promise.all(
    Array.from({ length: 400 }, () => writer.write(fileThat(writeOut))),
  );
  expect([most, saved.filter(Boolean).length]).toEqual([1, 400]);
});

test('writes that may wait are made as one, and one that may not takes them along', async () => {
  const writer = new Writer(() => undefined);
  const file = fileThat(async () => undefined);
  for (let move = 0; move < 100; move++) {
    void writer.write(file, 100);
    await vi.advanceTimersByTimeAsync(10);
  }
  expect(file.writeOut).toHaveBeenCalledTimes(10);
  expect(await Promise.all([writer.write(file, 100), writer.write(file)])).toEqual([true, true]);
  await vi.runAllTimersAsync();
  expect(file.writeOut).toHaveBeenCalledTimes(11);
});

test('a write that fails is tried again every second', async () => {
  const failures = [];
  const writer = new Writer((failure) => failures.push(failure));
  const file = fileThat(() => Promise.reject(new Error('it is jammed')));
  expect(await writer.write(file)).toBe(false);
  await vi.advanceTimersByTimeAsync(2000);
  file.writeOut.mockResolvedValue();
  await vi.runAllTimersAsync();
  expect([file.writeOut.mock.calls.length, failures]).toEqual([4, ['it is jammed', null]]);
});
