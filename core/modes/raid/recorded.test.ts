import { expect, test } from 'vitest';
import { readJsonLines } from '../../testing/play';
import { logOf, playUnattended } from './log/record';
import { toJson } from './log/write';
import { scenarioOf, scripted } from './testing/battles';

const battles = readJsonLines(new URL('fixtures/battles.jsonl', import.meta.url));

test('there are forty recorded battles', () => expect(battles).toHaveLength(40));

test.each(battles)('battle $id gives the original’s log, key for key', (recorded) => {
  const { party, boss, bossScript, playerScript, outcome, log } = recorded;
  const scenario = scenarioOf({ party, boss, bossScript, playerScript });
  const unattended = playUnattended(scenario);
  expect(toJson(unattended.log).replaceAll('\n', '')).toBe(JSON.stringify(log));
  expect(unattended.ending).toBe(outcome);

  const game = scripted(scenario);
  expect(game.position).toMatchObject({ phase: outcome, battle: unattended.battle });
  expect(logOf(game)).toEqual(unattended.log);
});
