import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

/** In a process of its own, since a failure ends it. Each command is a line of JavaScript. */
function together(...sequences) {
  const calls = sequences.map((lines) => lines.map((line) => [process.execPath, ['-e', line]]));
  const script = `
    import { runTogether } from ${JSON.stringify(new URL('run.mjs', import.meta.url))};
    await runTogether(...${JSON.stringify(calls)});`;
  return spawnSync(process.execPath, ['--input-type=module'], { input: script, encoding: 'utf8' });
}

const say = (word) => `console.log('${word}')`;

test('a sequence runs in its order', () => {
  expect(together([say('one'), say('two')])).toMatchObject({ status: 0, stdout: 'one\ntwo\n' });
});

test('a failure is named and starts nothing more, but what runs beside it finishes', () => {
  expect(together(['process.exit(3)', say('later')], [say('beside')])).toMatchObject({
    status: 1,
    stdout: 'beside\n',
    stderr: expect.stringMatching(/^Failed: .*process\.exit\(3\)\n$/),
  });
});
