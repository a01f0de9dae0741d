import { sumBy } from 'es-toolkit';
import * as z from 'zod';
import { randomSchema, seedRandom } from '../../../game/random';
import type { Setup } from '../../../game/setup';
import type { Blow, Bout, Face } from './blows';
import { isChief } from './chiefs';
import {
  chiefOf,
  goldOf,
  withWare,
  type Gauntlet,
  type Hero,
  type Lot,
  type Troll,
} from './content';
import type { Options } from './tiers';

export type GauntletSetup = Setup<Options, Gauntlet>;

const count = z.int().min(0);

/** How a night ended. */
const takingsSchema = z.object({
  felled: count,
  banked: count,
  died: z.boolean(),
  /** What was bought the morning after, by its place on the tray. */
  bought: count.optional(),
});
export type Takings = z.infer<typeof takingsSchema>;

export const positionSchema = z.object({
  phase: z.enum(['facing', 'camp', 'paid', 'short']),
  /** From 0. Until the next begins, this and the figures below it are the last night's. */
  night: count,
  felled: count,
  round: count,
  heroHealth: count,
  trollHealth: count,
  ledger: z.array(takingsSchema),
  random: randomSchema,
});
export type Position = z.infer<typeof positionSchema>;

/** One round: the blow chosen, the attack that was shown, and the face that came up. */
interface Exchange {
  troll: Troll;
  blow: Blow;
  attack: number;
  face: Face;
}

export type Happening =
  | { type: 'summoned' }
  | { type: 'nightFell'; night: number; owed: number }
  | { type: 'met'; troll: Troll }
  | ({ type: 'struck'; roll: number } & Exchange)
  | ({ type: 'answered'; isFelled: boolean } & Exchange)
  | { type: 'looted'; troll: Troll; gold: number; held: number }
  | { type: 'healed'; troll: Troll; health: number }
  | { type: 'ran'; troll: Troll; dropped: number }
  | { type: 'emptied' }
  | { type: 'banked'; gold: number; bank: number }
  | { type: 'slain'; troll: Troll; night: number; lost: number; kept: number }
  | { type: 'debtPaid'; chief: Troll }
  | { type: 'pedlarCalled'; night: number }
  | { type: 'bought'; lot: Lot }
  | { type: 'paid'; isCrowned: boolean }
  | { type: 'fellShort'; owed: number; spareNights: number };

export function begin({ seed }: Pick<Setup, 'seed'>): Position {
  const fight = { felled: 0, round: 0, heroHealth: 0, trollHealth: 0 };
  return { phase: 'facing', night: 0, ...fight, ledger: [], random: seedRandom(seed) };
}

export function tonight({ night }: Position, { nights }: Gauntlet): Troll[] {
  return nights[night] ?? [];
}

export function trayAfter(night: number, { trays }: Pick<Gauntlet, 'trays'>): Lot[] {
  return trays?.[night] ?? [];
}

export function lotsBought({ ledger }: Position, gauntlet: Gauntlet): Lot[] {
  return ledger.flatMap(({ bought }, night) =>
    bought === undefined ? [] : (trayAfter(night, gauntlet)[bought] ?? []),
  );
}

/** With all that has been bought. */
export function heroOf(position: Position, gauntlet: Gauntlet): Hero {
  return lotsBought(position, gauntlet).reduce((hero, { id }) => withWare(hero, id), gauntlet.hero);
}

export function isCrowned({ ledger }: Position, gauntlet: Gauntlet): boolean {
  const last = gauntlet.nights.length - 1;
  return gauntlet.nights[last]?.slice(0, ledger[last]?.felled ?? 0).some(isChief) ?? false;
}

/** With the troll in front of the hero, or the night's last once all have fallen. */
export function boutOf(position: Position, gauntlet: Gauntlet): Bout {
  const { felled, trollHealth, round } = position;
  const trolls = tonight(position, gauntlet);
  const troll = trolls[felled] ?? trolls.at(-1);
  if (!troll) throw new RangeError(`This gauntlet has no night ${position.night + 1}.`);
  return { hero: heroOf(position, gauntlet), troll, trollHealth, round };
}

/** The gold that death would lose. */
export function heldOf(position: Position, gauntlet: Gauntlet): number {
  const isOut = position.ledger.length > position.night;
  return isOut
    ? 0
    : goldOf(tonight(position, gauntlet).slice(0, position.felled), heroOf(position, gauntlet));
}

export function bankOf(position: Position, gauntlet: Gauntlet): number {
  return (
    sumBy(position.ledger, ({ banked }) => banked) -
    sumBy(lotsBought(position, gauntlet), ({ price }) => price)
  );
}

/** What the bank lacks of the target. Below 0, it has that much over. */
export function owedOf(position: Position, gauntlet: Gauntlet): number {
  return gauntlet.target - bankOf(position, gauntlet);
}

export function nightsAfter({ night }: Position, { nights }: Gauntlet): number {
  return nights.length - night - 1;
}

export function isConsistent(position: Position, { content }: GauntletSetup): boolean {
  const { phase, night, felled, heroHealth, trollHealth, ledger } = position;
  const trolls = tonight(position, content);
  if (trolls.length === 0 || felled > trolls.length) return false;
  if (
    ledger.filter(({ bought }) => bought !== undefined).length !==
    lotsBought(position, content).length
  )
    return false;
  if (phase === 'facing' && heroHealth > heroOf(position, content).health) return false;
  if (trollHealth > boutOf(position, content).troll.health) return false;
  const isPaid = owedOf(position, content) <= 0;
  if (phase === 'paid' ? !isPaid : isPaid && (phase === 'short' || !chiefOf(content))) return false;
  if (phase === 'camp' && nightsAfter(position, content) === 0) return false;
  if (phase !== 'facing') return ledger.length === night + 1;
  return ledger.length === night && felled < trolls.length && heroHealth > 0 && trollHealth > 0;
}
