import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fingerprint } from '../../../content/fingerprint';
import { after, afterTyping, findSeed, outcomeKindOf, start, tableOf } from '../../../testing/play';
import { placesOf } from './atlas';
import { ruleOfThumb } from '../classic/coach/tactics';
import { builtInCampaign } from './format';
import { dungeon } from '../mode';
import { runBot } from '../testing/bots';
import { loadText } from '../testing/campaigns';

const text = readFileSync(new URL('campaign.yaml', import.meta.url), 'utf8');

test('the campaign is an ordinary file, and draws no warning', () => {
  expect(loadText(text)).toEqual({ ok: true, content: builtInCampaign(), warnings: [] });
});

test('it has a table of scores that an edited copy does not share', () => {
  const keyOf = (content) => tableOf(start(dungeon, { content })).key;
  expect(keyOf(builtInCampaign()), `add ${fingerprint(builtInCampaign())} to the editions`).toBe(
    'campaign',
  );
  expect(keyOf(loadText(text.replace('hp: 10', 'hp: 1')).content)).not.toBe('campaign');
});

test('no two rooms of a dungeon share a square of the map', () => {
  const squares = placesOf(builtInCampaign()).map(({ depth, room }) => [depth, ...room.map].join());
  expect(new Set(squares).size).toBe(squares.length);
});

test('care finishes it 60 to 85% of the time, and attacking alone at most half as often', () => {
  const seeds = Array.from({ length: 200 }, (_, index) => String(index + 1));
  const [careful, reckless] = ['careful', 'reckless'].map(
    (temper) =>
      seeds.filter((seed) => runBot(temper, seed).position.phase === 'victory').length /
      seeds.length,
  );
  expect(careful).toBeGreaterThanOrEqual(0.6);
  expect(careful).toBeLessThanOrEqual(0.85);
  expect(reckless).toBeLessThanOrEqual(careful / 2);
});

function carefulUntil(isThere) {
  const seed = findSeed((candidate) => runBot('careful', candidate).positions.some(isThere));
  const { moves, positions } = runBot('careful', seed);
  return after(start(dungeon, { seed }), moves.slice(0, positions.findIndex(isThere)));
}

test.each(['daylight', 'reunion', 'everyone'])('the ending "%s" can be won', (id) => {
  expect(outcomeKindOf(carefulUntil(({ ending }) => ending === id))).toBe('won');
});

test('the Abbot’s place can be taken, and the last dash missed', () => {
  const throne = carefulUntil(({ room, phase }) => room === 'sanctum' && phase === 'exploring');
  expect(afterTyping(throne, 'put on').position.ending).toBe('abbot');
  expect(after(afterTyping(throne, 'door', 'run'), ['timeout']).position.ending).toBe('supper');
});

test('the Long Mother can be beaten, by a hero who fights her with care', () => {
  const isInNest = ({ room }) => room === 'nest';
  const slays = (seed) => {
    const { moves, positions } = runBot('careful', seed);
    if (!positions.some(isInNest)) return false;
    const nest = after(start(dungeon, { seed }), moves.slice(0, positions.findIndex(isInNest)));
    let game = afterTyping(nest, 'fight');
    while (game.position.phase === 'fighting') {
      game = after(game, [ruleOfThumb(game.position, game.setup.content)]);
    }
    return game.position.ending === 'slayer';
  };
  const wins = Array.from({ length: 60 }, (_, seed) => String(seed)).filter(slays).length;
  expect(wins).toBeGreaterThan(10);
  expect(wins).toBeLessThan(35);
});
