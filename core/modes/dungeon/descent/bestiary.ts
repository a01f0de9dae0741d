import type { Monster } from '../content/campaign';
import type { Denizen } from './content/parts';
import type { TierRules } from './tiers';

export type Rank = 'fight' | 'elite' | 'boss';

/** What a rank gives the winner, and adds to the monster's AP. */
const RANKS: Record<Rank, { readonly gp: number; readonly xp: number; readonly ap: number }> = {
  fight: { gp: 11, xp: 10, ap: 0 },
  elite: { gp: 20, xp: 18, ap: 1 },
  boss: { gp: 30, xp: 30, ap: 2 },
};

/** What each floor below the first adds: shares of health and XP, and points of AP, DP and fury. */
const GROWTH = { hp: 1.2, xp: 0.5, ap: 4, dp: 0.5, fury: 0.5 };

/** `depth` is 0 on the first floor, and need not be whole. */
export function monsterOf(denizen: Denizen, rank: Rank, depth: number, terms: TierRules): Monster {
  const { id, name, art, about, hp, ap, dp, pattern, tells, spikes, wounded } = denizen;
  const hardship = rank === 'fight' ? terms.monsterHealth : 1;
  const extraAp = RANKS[rank].ap + { fight: 0, elite: terms.eliteAp, boss: terms.bossAp }[rank];
  const health = (usual: number): number => Math.round(usual * hardship * (1 + GROWTH.hp * depth));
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
    xp: Math.round(RANKS[rank].xp * (1 + GROWTH.xp * depth)),
    ...(spikes && { spikes }),
    ...(wounded && { wounded: { ...wounded, hp: health(wounded.hp) } }),
  };
}
