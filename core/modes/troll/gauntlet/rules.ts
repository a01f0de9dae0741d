import { compact } from 'es-toolkit';
import { takeDice } from '../../../game/random';
import type { Step } from '../../../game/setup';
import { present } from '../../../present';
import {
  attackOf,
  facesOf,
  harmOf,
  healingOf,
  keptByDying,
  keptByRunning,
  type Blow,
} from './blows';
import { chiefOf, goldOf, type Gauntlet } from './content';
import {
  bankOf,
  boutOf,
  heldOf,
  heroOf,
  owedOf,
  trayAfter,
  type Happening,
  type Position,
} from './position';

type Result = Step<Position, Happening>;

export function beginNight(before: Position, gauntlet: Gauntlet): Result {
  const night = before.ledger.length;
  return {
    position: { ...before, night, felled: 0, heroHealth: heroOf(before, gauntlet).health },
    happened: [{ type: 'nightFell', night, owed: owedOf(before, gauntlet) }],
  };
}

export function meetTroll(before: Position, gauntlet: Gauntlet): Result {
  const { troll } = boutOf(before, gauntlet);
  return {
    position: { ...before, trollHealth: troll.health, round: 0 },
    // It is told with what it is worth to this hero.
    happened: [
      { type: 'met', troll: { ...troll, hoard: goldOf([troll], heroOf(before, gauntlet)) } },
    ],
  };
}

/** One roll settles both the hero's blow and the troll's answer. */
export function strike(before: Position, gauntlet: Gauntlet, blow: Blow): Result {
  const bout = boutOf(before, gauntlet);
  const dice = takeDice(before.random);
  const [roll, face] = dice.pick([...facesOf(blow, bout).entries()]);
  const trollHealth = Math.max(0, before.trollHealth - face.dealt + face.mended);
  const wounded = Math.max(0, before.heroHealth - harmOf(face));
  const healed =
    trollHealth === 0 && wounded > 0
      ? Math.min(healingOf(face, bout), bout.hero.health - wounded)
      : 0;
  const exchange = { troll: bout.troll, blow, attack: attackOf(bout), face };
  return {
    position: {
      ...before,
      heroHealth: wounded + healed,
      trollHealth,
      round: before.round + 1,
      random: dice.random(),
    },
    happened: [
      { type: 'struck', ...exchange, roll: roll + 1 },
      { type: 'answered', ...exchange, isFelled: trollHealth === 0 },
      ...(healed > 0 ? [{ type: 'healed', troll: bout.troll, health: healed } as const] : []),
    ],
  };
}

export function loot(before: Position, gauntlet: Gauntlet): Result {
  const { troll, hero } = boutOf(before, gauntlet);
  const position = { ...before, felled: before.felled + 1 };
  return {
    position,
    happened: [
      { type: 'looted', troll, gold: goldOf([troll], hero), held: heldOf(position, gauntlet) },
    ],
  };
}

function endNight(before: Position, banked: number): Position {
  const takings = { felled: before.felled, banked, died: before.heroHealth === 0 };
  return { ...before, ledger: [...before.ledger, takings] };
}

function bank(before: Position, gauntlet: Gauntlet, gold: number, departure: Happening): Result {
  const position = endNight(before, gold);
  return {
    position,
    happened: [departure, { type: 'banked', gold, bank: bankOf(position, gauntlet) }],
  };
}

export function run(before: Position, gauntlet: Gauntlet): Result {
  const bout = boutOf(before, gauntlet);
  const held = heldOf(before, gauntlet);
  const kept = keptByRunning(held, bout);
  return bank(before, gauntlet, kept, { type: 'ran', troll: bout.troll, dropped: held - kept });
}

export function walkOut(before: Position, gauntlet: Gauntlet): Result {
  return bank(before, gauntlet, heldOf(before, gauntlet), { type: 'emptied' });
}

export function die(before: Position, gauntlet: Gauntlet): Result {
  const { troll, hero } = boutOf(before, gauntlet);
  const held = heldOf(before, gauntlet);
  const kept = keptByDying(held, hero);
  return {
    position: endNight(before, kept),
    happened: [{ type: 'slain', troll, night: before.night, lost: held - kept, kept }],
  };
}

/** Tells of what is new this morning: the debt paid, and the pedlar's tray. */
export function makeCamp(position: Position, gauntlet: Gauntlet): Result {
  const { night, ledger } = position;
  const chief = chiefOf(gauntlet);
  const owed = owedOf(position, gauntlet);
  const isNewlyPaid = owed <= 0 && owed + (ledger[night]?.banked ?? 0) > 0;
  const happened = compact<Happening | false | undefined>([
    chief && isNewlyPaid && { type: 'debtPaid', chief },
    trayAfter(night, gauntlet).length > 0 && { type: 'pedlarCalled', night },
  ]);
  return { position, happened };
}

export function buy(before: Position, gauntlet: Gauntlet, place: number): Result {
  const lot = present(trayAfter(before.night, gauntlet)[place]);
  const ledger = before.ledger.map((takings, night) =>
    night === before.night ? { ...takings, bought: place } : takings,
  );
  return { position: { ...before, ledger }, happened: [{ type: 'bought', lot }] };
}

/** What the Guild has been paid cannot be spent. */
export function spendable(owed: number, { target }: Pick<Gauntlet, 'target'>): number {
  return owed <= 0 ? -owed : target - owed;
}

export function canBuy(position: Position, gauntlet: Gauntlet, place: number): boolean {
  const lot = trayAfter(position.night, gauntlet)[place];
  return lot !== undefined && lot.price <= spendable(owedOf(position, gauntlet), gauntlet);
}

/** Whether the nights still to come hold too little gold, even with every ware that adds to it. */
export function isOutOfReach(position: Position, gauntlet: Gauntlet, canStillBuy = true): boolean {
  const toCome = (gauntlet.trays ?? [])
    .slice(position.night + Number(!canStillBuy))
    .flat()
    .map(({ id }) => id);
  const wares = [...(heroOf(position, gauntlet).wares ?? []), ...toCome];
  return (
    goldOf(gauntlet.nights.slice(position.night + 1).flat(), { wares }) < owedOf(position, gauntlet)
  );
}
