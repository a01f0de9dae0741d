import { mapValues } from 'es-toolkit';
import type { Monster } from '../content/campaign';
import type { Quirk, Quirks } from '../content/quirks';
import type { Denizen } from './content/parts';
import type { TierRules } from './tiers';

export type Rank = 'fight' | 'elite' | 'boss';

/** What a rank gives the winner, and adds to the monster's AP. */
const RANKS: Record<Rank, Record<'gp' | 'xp' | 'ap' | 'resolve', number>> = {
  fight: { gp: 11, xp: 10, ap: 2, resolve: 1 },
  elite: { gp: 20, xp: 18, ap: 3, resolve: 2 },
  boss: { gp: 30, xp: 30, ap: 4, resolve: 3 },
};

/** A monster's written health is this many times over on the first floor. */
const BULK = 1.3;

/** What each floor below the first adds: shares of health, XP and a quirk's damage, and points of AP, DP and fury. */
const GROWTH = { hp: 1.2, xp: 0.5, quirk: 0.6, ap: 4, dp: 0.5, fury: 0.5 };

const DAMAGE_QUIRKS: readonly Quirk[] = [
  'odd',
  'learns',
  'caps',
  'thorns',
  'staggers',
  'regrows',
  'bursts',
];

function quirksAt(depth: number, quirks: Quirks = {}): Quirks {
  return mapValues(quirks, (size = 0, quirk) =>
    DAMAGE_QUIRKS.includes(quirk) ? Math.round(size * (1 + GROWTH.quirk * depth)) : size,
  );
}

/** `floor` is 0 for the first, and need not be whole. */
export function monsterOf(denizen: Denizen, rank: Rank, floor: number, terms: TierRules): Monster {
  const depth = floor * terms.steepness;
  const { id, name, art, about, hp, ap, dp, pattern, tells, spikes, wounded } = denizen;
  const hardship = rank === 'fight' ? terms.monsterHealth : 1;
  const extraAp = RANKS[rank].ap + { fight: 0, elite: terms.eliteAp, boss: terms.bossAp }[rank];
  const health = (usual: number): number =>
    Math.round(usual * BULK * hardship * (1 + GROWTH.hp * depth));
  return {
    id,
    name,
    art,
    about,
    pattern,
    tells,
    fury: 1 + Math.round(GROWTH.fury * depth),
    hp: health(hp),
    ap: ap + extraAp + Math.round(GROWTH.ap * depth),
    dp: dp + Math.round(GROWTH.dp * depth),
    gp: RANKS[rank].gp,
    xp: Math.round(RANKS[rank].xp * (1 + GROWTH.xp * floor)),
    quirks: { ...quirksAt(depth, denizen.quirks), resolve: RANKS[rank].resolve },
    ...(spikes && { spikes }),
    ...(wounded && { wounded: { ...wounded, hp: health(wounded.hp) } }),
  };
}
