import { expect, test, vi } from 'vitest';
import { permittedCall } from './install.mjs';

const COMMAND = 'apt-get install xvfb';
const USER = { isRoot: false, hasSudo: true, isTerminal: false };

test.each([
  ['root installs', { isRoot: true, hasSudo: false }, ['sh', ['-c', COMMAND]]],
  ['so does root on a terminal', { isRoot: true, isTerminal: true }, ['sh', ['-c', COMMAND]]],
  ['CI installs', { ci: 'true', isTerminal: true }, ['sudo', ['-n', 'sh', '-c', COMMAND]]],
  ['a user off a terminal does not', {}, undefined],
  ['nor with CI empty', { ci: '' }, undefined],
  ['nor with CI=false', { ci: 'false' }, undefined],
  ['nor with CI=0', { ci: '0' }, undefined],
  ['nor anyone without sudo', { hasSudo: false, isTerminal: true, ci: '1' }, undefined],
])('unasked, %s', (_, circumstances, call) => {
  const ask = vi.fn();
  expect(permittedCall(COMMAND, { ...USER, ...circumstances }, ask)).toEqual(call);
  expect(ask).not.toHaveBeenCalled();
});

test('a user on a terminal is shown the command, and only a yes runs it', () => {
  const callAfter = (answer) =>
    permittedCall(COMMAND, { ...USER, isTerminal: true }, (question) => {
      expect(question).toContain(`sudo sh -c '${COMMAND}'`);
      return answer;
    });
  for (const yes of ['y', 'Y', ' Yes ']) {
    expect(callAfter(yes)).toEqual(['sudo', ['sh', '-c', COMMAND]]);
  }
  for (const other of ['', 'n', 'why', 'yes, later']) expect(callAfter(other)).toBeUndefined();
});
