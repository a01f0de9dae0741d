import { describe, expect, test } from 'vitest';
import { fingerprint } from '../../../content/fingerprint';
import { describeMode } from '../../../testing/mode-properties';
import { after, findSeed, start, tableOf } from '../../../testing/play';
import { mean } from 'es-toolkit';
import { stopsAround } from '../classic/routes';
import { mapInText } from '../classic/words/map-text';
import { checkPlay } from '../content/check/play';
import { checkStructure } from '../content/check/structure';
import { editions } from '../content/editions';
import { dungeon } from '../mode';
import { loadText } from '../testing/campaigns';
import { byRote, playThrough } from '../testing/descents';
import { CALLINGS, TIERS } from './choices';
import { FLOORS } from './content/floors';
import { FOUND_RELICS } from './content/relics';
import { DENIZENS, discoveries } from './discoveries';
import { generateDescent } from './generate';
import { descent } from './ruleset';

const seeds = Array.from({ length: 40 }, (_, index) => String(index + 1));
const descents = seeds.map((seed, index) => generateDescent(seed, TIERS[index % TIERS.length]));
const eventsOf = ({ dungeons }) =>
  dungeons.flatMap(({ rooms }) =>
    rooms.filter(({ sign }) => sign === 'event').map(({ name }) => name),
  );

const EVERYTHING = {
  monsters: DENIZENS,
  events: FLOORS.flatMap(({ tales }) => tales),
  relics: FOUND_RELICS,
};

describeMode('A Descent', dungeon, { descent: 1 }, 12);

test('each seed gives what it always has: update this only for a change that is meant', async () => {
  const pages = seeds.slice(0, 24).map((seed, index) => {
    const content = descents[index];
    const floors = content.dungeons.flatMap(({ rooms }) => [
      ...(index < 2 ? mapInText({ room: rooms[0].id, seen: [] }, content) : []),
    ]);
    const bosses = content.dungeons.map(({ rooms }) => rooms.at(-1).fight.monster);
    const rules = fingerprint(editions.playOf(content));
    return [
      `seed ${seed}, ${content.title}: ${content.hero.title}; ${bosses.join(', ')}; ${rules}`,
      ...floors,
    ];
  });
  await expect(`${pages.flat().join('\n')}\n`).toMatchFileSnapshot('seed-catalogue.txt');
});

test('it is ordinary content: written as a file, it loads as itself without a warning', () => {
  const [content] = descents;
  expect(loadText(editions.write(content))).toEqual({ ok: true, content, warnings: [] });
  for (const each of descents) expect([...checkStructure(each), ...checkPlay(each)]).toEqual([]);
});

test('there are enough monsters, bosses, events and relics, each with an id of its own', () => {
  const all = (part) => FLOORS.flatMap((floor) => floor[part]);
  expect([
    all('monsters').length + all('elites').length,
    all('bosses').length,
    all('tales').length,
    FOUND_RELICS.length,
  ]).toEqual([57, 12, 72, 39]);
  for (const kind of Object.values(EVERYTHING)) {
    expect(new Set(kind.map(({ id }) => id)).size).toBe(kind.length);
  }
});

test('every floor has each kind of stop, and every stop leads on to the boss', () => {
  for (const content of descents) {
    for (const { rooms } of content.dungeons) {
      const stops = [...stopsAround({ room: rooms[0].id }, content).values()];
      expect(new Set(stops.map(({ sign }) => sign)).size).toBe(7);
      expect(stops.filter(({ next }) => next.length === 0).map(({ sign }) => sign)).toEqual([
        'boss',
      ]);
    }
  }
});

test('no event comes twice in a run, and two runs share under a third of theirs', () => {
  const events = descents.map(eventsOf);
  for (const own of events) expect(new Set(own).size).toBe(own.length);
  const shares = events.flatMap((own, index) =>
    events
      .slice(0, index)
      .map((other) => own.filter((event) => other.includes(event)).length / own.length),
  );
  expect(mean(shares)).toBeLessThan(1 / 3);
});

test('each tier changes the rules, but no tier or hero changes the map', () => {
  const tiers = TIERS.map((tier) => generateDescent('map', tier, CALLINGS[0]));
  expect(new Set(tiers.map((content) => editions.playOf(content))).size).toBe(TIERS.length);
  const roomsOf = ({ dungeons }) =>
    dungeons.flatMap(({ rooms }) => rooms.map(({ id, name }) => id + name));
  expect(roomsOf(generateDescent('map', 8, CALLINGS[1]))).toEqual(roomsOf(tiers[0]));
});

describe('as a way to play', () => {
  const options = { descent: 3, hero: 'burglar' };

  test('it has a table for each tier, and is the daily game', () => {
    expect(tableOf(start(dungeon, { options }))).toEqual({
      key: 'descent-3',
      label: 'The Descent, tier 3',
    });
    expect(start(dungeon, { options: dungeon.daily }).setup.content.title).toBe(
      'The Descent, tier 1',
    );
  });

  test('a hero without a Descent is refused', () => {
    expect(() => start(dungeon, { options: { hero: 'burglar' } })).toThrow('only a Descent');
  });

  test('the campaign invites to it, and only a win to the next tier', () => {
    const sequelOf = (phase, chosen) => {
      const { rules, position, setup } = start(dungeon, { options: chosen });
      return rules.sequel({ ...position, phase }, setup)?.options;
    };
    expect(sequelOf('death', { name: 'Ada' })).toEqual({ name: 'Ada', descent: 1 });
    expect(sequelOf('victory', options)).toEqual({ name: 'Rook', descent: 4, hero: 'burglar' });
    expect([sequelOf('death', options), sequelOf('victory', { descent: 8 })]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test('its view shows this floor’s map, and nothing of what an event holds', () => {
    const { position, setup } = start(dungeon, { options });
    const view = descent.view(position, setup);
    expect(view.floor.stops).toHaveLength(25);
    for (const event of eventsOf(setup.content)) expect(JSON.stringify(view)).not.toContain(event);
  });

  test('what a run has found can be read from its position', () => {
    const runOf = (seed) => {
      const game = start(dungeon, { seed, options });
      return after(game, playThrough(game.setup, byRote(game.setup)).moves);
    };
    const found = ({ position, setup }) => discoveries(position, setup.content);
    const game = runOf(
      findSeed((seed) => Object.values(found(runOf(seed))).every((ids) => ids.length > 0)),
    );
    for (const [kind, ids] of Object.entries(found(game))) {
      expect(EVERYTHING[kind].map(({ id }) => id)).toEqual(expect.arrayContaining(ids));
    }
    expect(found(game).monsters).toHaveLength(new Set(found(game).monsters).size);
  });
});
