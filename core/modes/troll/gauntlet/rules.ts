import { takeDice } from '../../../game/random';
import type { Step } from '../../../game/setup';
import { attackOf, facesOf, harmOf, healthAfterFelling, keptByRunning, type Blow } from './blows';
import { goldOf, type Gauntlet } from './content';
import { bankOf, boutOf, heldOf, owedOf, type Happening, type Position } from './position';

type Result = Step<Position, Happening>;

export function beginNight(before: Position, gauntlet: Gauntlet): Result {
  const night = before.ledger.length;
  return {
    position: { ...before, night, felled: 0, heroHealth: gauntlet.hero.health },
    happened: [{ type: 'nightFell', night, owed: owedOf(before, gauntlet) }],
  };
}

export function meetTroll(before: Position, gauntlet: Gauntlet): Result {
  const { troll } = boutOf(before, gauntlet);
  return {
    position: { ...before, trollHealth: troll.health, round: 0 },
    happened: [{ type: 'met', troll }],
  };
}

/** One roll settles both the hero's blow and the troll's answer. */
export function strike(before: Position, gauntlet: Gauntlet, blow: Blow): Result {
  const bout = boutOf(before, gauntlet);
  const dice = takeDice(before.random);
  const [roll, face] = dice.pick([...facesOf(blow, bout).entries()]);
  const trollHealth = Math.max(0, before.trollHealth - face.dealt + face.mended);
  const exchange = { troll: bout.troll, blow, attack: attackOf(bout), face };
  return {
    position: {
      ...before,
      heroHealth: Math.max(0, before.heroHealth - harmOf(face)),
      trollHealth,
      round: before.round + 1,
      random: dice.random(),
    },
    happened: [
      { type: 'struck', ...exchange, roll: roll + 1 },
      { type: 'answered', ...exchange, isFelled: trollHealth === 0 },
    ],
  };
}

export function loot(before: Position, gauntlet: Gauntlet): Result {
  const { troll, hero } = boutOf(before, gauntlet);
  const heroHealth = healthAfterFelling(troll, hero, before.heroHealth);
  const position = { ...before, heroHealth, felled: before.felled + 1 };
  const healed = heroHealth - before.heroHealth;
  return {
    position,
    happened: [{ type: 'looted', troll, held: heldOf(position, gauntlet), healed }],
  };
}

function endNight(before: Position, banked: number): Position {
  const takings = { felled: before.felled, banked, died: before.heroHealth === 0 };
  return { ...before, ledger: [...before.ledger, takings] };
}

function bank(before: Position, gold: number, departure: Happening): Result {
  const position = endNight(before, gold);
  return { position, happened: [departure, { type: 'banked', gold, bank: bankOf(position) }] };
}

export function run(before: Position, gauntlet: Gauntlet): Result {
  const bout = boutOf(before, gauntlet);
  const held = heldOf(before, gauntlet);
  const kept = keptByRunning(held, bout);
  return bank(before, kept, { type: 'ran', troll: bout.troll, dropped: held - kept });
}

export function walkOut(before: Position, gauntlet: Gauntlet): Result {
  return bank(before, heldOf(before, gauntlet), { type: 'emptied' });
}

export function die(before: Position, gauntlet: Gauntlet): Result {
  const { troll } = boutOf(before, gauntlet);
  return {
    position: endNight(before, 0),
    happened: [{ type: 'slain', troll, night: before.night, lost: heldOf(before, gauntlet) }],
  };
}

/** Whether the nights still to come hold too little gold, as they do when there are none. */
export function isOutOfReach(position: Position, gauntlet: Gauntlet): boolean {
  return goldOf(gauntlet.nights.slice(position.night + 1).flat()) < owedOf(position, gauntlet);
}
