import { feats, type Collection, type Find } from '../game/finds';
import { capitalised } from '../game/words';
import { GAME_IDS } from './gifts';
import { MOST_COMPANIONS, type Position, type QuestSetup } from './position';
import { stopAt } from './road';
import { BOONS } from './stock/boons';
import { COMPANIONS } from './stock/companions';
import { FATES } from './stock/story';
import { situationOf } from './stops/visit';
import { TIERS } from './tiers';

/** A stop is no whole game, so its endings, medals and feats stay its own. */
const MET_IN_STOPS = /^(troll|monster|relic|word|tile):/;

export function finds({ phase, hero, trail, visit, fate }: Position, setup: QuestSetup): Find[] {
  const game = visit && situationOf(visit, setup);
  const met = game?.rules.finds?.(game.position, game.setup) ?? [];
  const won = trail.filter(({ isWon }) => isWon).map((spot) => stopAt(setup.content, spot).game);
  const isHome = phase === 'home';
  return [
    ...met.filter((find) => MET_IN_STOPS.test(find)),
    ...hero.boons.map((id) => `boon:${id}` as const),
    ...hero.companions.map((id) => `companion:${id}` as const),
    ...(fate ? [`fate:${fate}` as const] : []),
    ...feats({
      quest: isHome,
      unbeaten: isHome && won.length === trail.length,
      'all-five': GAME_IDS.every((id) => won.includes(id)),
      company: hero.companions.length === MOST_COMPANIONS,
      'deep-winter': isHome && setup.options.tier === TIERS.at(-1),
    }),
  ];
}

export function collections(): Collection[] {
  return [
    {
      noun: ['ending', 'endings'],
      items: Object.entries(FATES).map(([id, { title }]) => ({ find: `fate:${id}`, name: title })),
    },
    {
      noun: ['companion', 'companions'],
      items: Object.entries(COMPANIONS).map(([id, { name, about }]) => ({
        find: `companion:${id}`,
        name,
        about: `${capitalised(about)}.`,
      })),
    },
    {
      noun: ['boon', 'boons'],
      items: Object.entries(BOONS).map(([id, { name, about }]) => ({
        find: `boon:${id}`,
        name,
        about,
      })),
    },
  ];
}
