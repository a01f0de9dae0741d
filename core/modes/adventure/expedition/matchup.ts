import { MOST, type Beat, type Trait } from '../content/traits';
import type { Creature } from '../content/world';
import { FEWEST_ROUNDS, HERO_EXTRA } from '../hero';
import type { Sword } from './sword';
import { HIDE, PRICKLES, USUAL_RHYTHM, type Tactic } from './terms';

export type Foe = Pick<Creature, 'health' | 'damage' | 'extra' | 'traits' | 'rhythm'>;

/** One sword against one creature. The rules, the menus and the coach all take their figures from it. */
export interface Matchup {
  /** The creature's health in the first round, after any word has struck first. */
  readonly start: number;
  readonly rhythm: readonly Beat[];
  readonly isQuick: boolean;
  /** At or below this health the creature is furious. It is 0 for one that never is. */
  readonly furyAt: number;
  /** The damage for each of the hero's rolls, with the poison. All are equally likely. */
  dealt(tactic: Tactic, beat: Beat): readonly number[];
  /** The damage for each of the creature's rolls. Only a thrown word gets none. */
  taken(tactic: Tactic, beat: Beat, isFurious: boolean): readonly number[];
}

/** In halves of a swipe. Whole numbers, so that every machine rounds alike. */
const WEIGHTS: Record<Beat, number> = { feint: 1, swipe: 2, wallop: 6 };
/** A parry turns a wallop into a swipe and a swipe into a feint, unless the creature is sly. */
const PARRIED: Record<Beat, number> = { feint: 1, swipe: 1, wallop: 2 };
const SLYLY_PARRIED: Record<Beat, number> = { feint: 1, swipe: 2, wallop: 4 };

const ROLLS = Array.from({ length: Math.max(HERO_EXTRA, MOST.extra) + 1 }, (_, roll) => roll);
const upTo = (most: number): number[] => ROLLS.slice(0, most + 1);

export function beatIn(rhythm: readonly Beat[], round: number): Beat {
  return rhythm[round % rhythm.length] ?? 'swipe';
}

/** How low a creature can be brought after this many rounds have been fought. */
export function floorAfter(round: number): number {
  return round + 1 < FEWEST_ROUNDS ? 1 : 0;
}

/** Whether a word charms, hunts or foils this creature. */
function bearsOn(trait: Trait | undefined, { traits = [] }: Pick<Foe, 'traits'>): boolean {
  return trait !== undefined && traits.includes(trait);
}

export function matchupOf(sword: Sword, foe: Foe): Matchup {
  const { words } = sword;
  const unfoiled = (foe.traits ?? []).filter(
    (trait) => !words.some(({ foils }) => foils === trait),
  );
  const is = (trait: Trait): boolean => unfoiled.includes(trait);
  const isHunted = words.some(({ hunts }) => bearsOn(hunts, foe));
  const isCharmed = words.some(({ charms }) => bearsOn(charms, foe));

  function blow(roll: number, isCharge: boolean): number {
    const plain = Math.floor((sword.damage + Math.max(roll, sword.aim)) * (isHunted ? 1.5 : 1));
    const whole = isCharge && !is('airborne') ? 2 * plain + sword.charge : plain;
    return Math.max(1, whole - (is('armoured') ? HIDE : 0));
  }

  function lastWord(): number {
    const plain = sword.damage + HERO_EXTRA + (words.at(-1)?.thrown ?? 0);
    return Math.floor((plain * (is('touchy') ? 2 : 1)) / (is('thick-skinned') ? 2 : 1));
  }

  function strokes(tactic: Tactic, beat: Beat): number[] {
    if (tactic === 'parry') return [beat === 'wallop' ? sword.riposte : 0];
    if (tactic === 'throw') return [lastWord()];
    return upTo(HERO_EXTRA).map((roll) => blow(roll, tactic === 'charge'));
  }

  function wound(roll: number, tactic: Tactic, beat: Beat, isFurious: boolean): number {
    const weights = tactic !== 'parry' ? WEIGHTS : is('sly') ? SLYLY_PARRIED : PARRIED;
    const twelfths = weights[beat] * (isFurious ? 3 : 2) * (isCharmed ? 2 : 3);
    const swung = ((foe.damage + roll) * twelfths * (tactic === 'charge' ? 2 : 1)) / 12;
    const prickles = is('prickly') && tactic !== 'parry' ? PRICKLES : 0;
    return Math.max(1, Math.round(swung) - sword.armour) + prickles;
  }

  return {
    start: Math.max(1, foe.health - sword.first),
    rhythm: foe.rhythm ?? USUAL_RHYTHM,
    isQuick: is('quick'),
    furyAt: is('furious') ? Math.floor(foe.health / 2) : 0,
    dealt: (tactic, beat) => strokes(tactic, beat).map((damage) => damage + sword.poison),
    taken: (tactic, beat, isFurious) =>
      tactic === 'throw'
        ? [0]
        : upTo(foe.extra).map((roll) => wound(roll, tactic, beat, isFurious)),
  };
}

/** Rounds differ only by their beat and by whether the creature may fall, so a few stages stand for all. */
export function stagesOf({ rhythm }: Matchup): { count: number; of: (round: number) => number } {
  const opening = FEWEST_ROUNDS - 1;
  return {
    count: opening + rhythm.length,
    of: (round) => (round < opening ? round : opening + ((round - opening) % rhythm.length)),
  };
}
