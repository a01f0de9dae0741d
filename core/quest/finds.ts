import { compact } from 'es-toolkit';
import { feats, type Collection, type Find } from '../game/finds';
import { capitalised } from '../game/words';
import { present } from '../present';
import { GAME_IDS } from './gifts';
import { MOST_COMPANIONS, type Position, type QuestSetup } from './position';
import { actAt, endsAct, stopAt } from './road';
import { BOONS } from './stock/boons';
import { COMPANIONS, isStoryTold } from './stock/companions';
import { HERO_IDS, HEROES, heroKindOf } from './stock/heroes';
import { POSTMAN } from './stock/postman';
import { FATES } from './stock/story';
import { VILLAIN_IDS, VILLAINS } from './stock/villains';
import { situationOf } from './stops/visit';
import { TIERS } from './tiers';

/** A stop is no whole game, so its endings, medals and feats stay its own. */
const MET_IN_STOPS = /^(troll|monster|relic|word|tile):/;

export function finds({ phase, hero, trail, visit, fate }: Position, setup: QuestSetup): Find[] {
  const game = visit && situationOf(visit, setup);
  const met = game?.rules.finds?.(game.position, game.setup) ?? [];
  const won = trail.filter(({ isWon }) => isWon).map((spot) => stopAt(setup.content, spot).game);
  const isHome = phase === 'home';
  const road = setup.content;
  const beaten = trail
    .filter(({ row, isWon }) => isWon && endsAct(road, row))
    .map(({ row }) => present(road.villains[actAt(road, row)]));
  const stories = hero.companions.filter((id) => isStoryTold(id, hero.marks));
  const heroes = compact([
    'stoker',
    beaten.length > 0 && 'burglar',
    beaten.length > 1 && 'cook',
    stories.length > 0 && 'nanny',
  ]);
  const hasMetPostman = trail.some((step) => stopAt(road, step).halt?.kind === 'postman');
  return [
    ...met.filter((find) => MET_IN_STOPS.test(find)),
    ...hero.boons.map((id) => `boon:${id}` as const),
    ...hero.companions.map((id) => `companion:${id}` as const),
    ...beaten.map((id) => `villain:${id}` as const),
    ...stories.map((id) => `story:${id}` as const),
    ...heroes.map((id) => `quester:${id}` as const),
    ...(hasMetPostman ? [`postman:${road.chapter % POSTMAN.length}` as const] : []),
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
      noun: ['hero', 'heroes'],
      items: HERO_IDS.filter((id) => heroKindOf(id).deed).map((id) => ({
        find: `quester:${id}`,
        name: `The ${HEROES[id].title}`,
        about: HEROES[id].blurb,
      })),
    },
    {
      noun: ['villain', 'villains'],
      items: VILLAIN_IDS.map((id) => ({
        find: `villain:${id}`,
        name: VILLAINS[id].name,
        about: VILLAINS[id].rule,
      })),
    },
    {
      noun: ['meeting with the postman', 'meetings with the postman'],
      items: POSTMAN.map(({ name }, place) => ({ find: `postman:${place}`, name })),
    },
    {
      noun: ['companion', 'companions'],
      items: Object.entries(COMPANIONS).map(([id, { name, about }]) => ({
        find: `companion:${id}`,
        name,
        about: `${capitalised(about)}.`,
        grades: [{ find: `story:${id}`, name: 'story told' }],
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
