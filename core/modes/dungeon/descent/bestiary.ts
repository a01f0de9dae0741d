import type { Monster } from '../campaign';
import type { Denizen } from './content/parts';
import type { Terms } from './tiers';

export type Rank = 'fight' | 'elite' | 'boss';

const SPOILS: Record<Rank, { readonly gp: number; readonly xp: number }> = {
  fight: { gp: 11, xp: 10 },
  elite: { gp: 20, xp: 18 },
  boss: { gp: 30, xp: 30 },
};

/** What each floor below the first adds: shares of health and XP, and points of AP and DP. */
const GROWTH = { hp: 0.6, xp: 0.5, ap: 2, dp: 0.5 };

/** `depth` is 0 on the first floor, and need not be whole. */
export function monsterOf(denizen: Denizen, rank: Rank, depth: number, terms: Terms): Monster {
  const { id, name, art, about, hp, ap, dp, pattern, tells, spikes, wounded, fury = 1 } = denizen;
  const hardship = { fight: terms.monsterHealth, elite: terms.eliteHealth, boss: 1 }[rank];
  const health = (usual: number): number => Math.round(usual * hardship * (1 + GROWTH.hp * depth));
  return {
    ...{ id, name, art, about, pattern, tells, fury },
    hp: health(hp),
    ap: ap + Math.round(GROWTH.ap * depth) + (rank === 'boss' ? terms.bossAp : 0),
    dp: dp + Math.round(GROWTH.dp * depth),
    gp: SPOILS[rank].gp,
    xp: Math.round(SPOILS[rank].xp * (1 + GROWTH.xp * depth)),
    ...(spikes && { spikes }),
    ...(wounded && { wounded: { ...wounded, hp: health(wounded.hp) } }),
  };
}
