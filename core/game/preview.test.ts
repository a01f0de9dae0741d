import { expect, test } from 'vitest';
import * as adventureRules from '../modes/adventure/classic/rules';
import * as expeditionRules from '../modes/adventure/expedition/combat';
import { adventure } from '../modes/adventure/mode';
import * as dungeonRules from '../modes/dungeon/classic/battle/preview';
import { dungeon } from '../modes/dungeon/mode';
import * as trollRules from '../modes/troll/classic/rules';
import * as gauntletRules from '../modes/troll/gauntlet/blows';
import { actionOf } from '../modes/troll/gauntlet/commands';
import { boutOf } from '../modes/troll/gauntlet/position';
import { troll } from '../modes/troll/mode';
import { after, legalMoves, start, wander } from '../testing/play';
import { replay } from './history';

const TACTICS = { f: 'fight', c: 'charge', p: 'parry', h: 'throw' };
const inDungeon = {
  mode: dungeon,
  preview: ({ position, setup }, move) => dungeonRules.previewOf(position, setup.content, move),
  healths: ({ hero, fight }) => fight && [hero.hp, fight.hp],
};
const onJourney = ({ phase, health, creatureHealth }) =>
  phase === 'fighting' && [health, creatureHealth];

const FIGHTS = {
  troll: {
    mode: troll,
    preview: ({ position, setup }, move) =>
      move === 'y' && trollRules.previewOf(position, setup.options.rules),
    healths: ({ heroHealth, trollHealth }) => [heroHealth, Math.max(0, trollHealth)],
  },
  Gauntlet: {
    mode: troll,
    options: { rules: 'gauntlet' },
    preview: ({ position, setup }, move) =>
      'jsp'.includes(move) &&
      gauntletRules.previewOf(actionOf(move), boutOf(position, setup.content), position.heroHealth),
    healths: ({ phase, round, heroHealth, trollHealth }, isAfter) =>
      phase === 'facing' && (!isAfter || round > 0) && [heroHealth, trollHealth],
  },
  dungeon: inDungeon,
  Descent: { ...inDungeon, options: { descent: 1 } },
  adventure: {
    mode: adventure,
    options: { size: 'small' },
    preview: ({ position, setup }, move) =>
      move === 'f' && adventureRules.previewOf(setup.content, position),
    healths: onJourney,
  },
  expedition: {
    mode: adventure,
    options: { expedition: 'small' },
    preview: ({ position, setup }, move) =>
      move !== 'h' &&
      TACTICS[move] &&
      expeditionRules.previewOf(setup.content, position, TACTICS[move]),
    healths: onJourney,
  },
};

test.for(Object.entries(FIGHTS))(
  'in the %s, every round comes out within its preview, which knows no roll',
  ([, fight]) => {
    const { mode, options, preview, healths } = fight;
    let rounds = 0;
    for (const seed of 'abcdefgh') {
      for (const game of replay(wander(start(mode, { seed, options }), 60, seed))) {
        const before = healths(game.position, false);
        for (const move of before ? legalMoves(game) : []) {
          const foreseen = preview(game, move);
          const now = healths(after(game, [move]).position, true);
          if (!foreseen || !now) continue;
          rounds++;
          [foreseen.hero, foreseen.foe].forEach(([least, most], side) => {
            expect(now[side] - before[side]).toBeGreaterThanOrEqual(least);
            expect(now[side] - before[side]).toBeLessThanOrEqual(most);
          });
          expect(
            preview(
              {
                ...game,
                position: {
                  ...game.position,
                  random: start(mode, { seed: 'other' }).position.random,
                },
              },
              move,
            ),
          ).toEqual(foreseen);
        }
      }
    }
    expect(rounds).toBeGreaterThan(5);
  },
);
