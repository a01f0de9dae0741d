import { feats, type Collection, type Find } from '../../game/finds';
import { placeOf } from './atlas';
import type { Monster } from './campaign';
import { CALLINGS } from './descent/choices';
import { FLOORS } from './descent/content/floors';
import { HEROES } from './descent/content/heroes';
import { FOUND_RELICS } from './descent/content/relics';
import { builtInCampaign, isBuiltIn } from './format';
import type { DungeonSetup, Position } from './position';
import { powerOf } from './power-words';

const RATTLING_RELICS = 8;
const FOUND_IDS = new Set(FOUND_RELICS.map(({ id }) => id));

/** The campaign and the Descent each choose their own ids, so a monster's has where it lives. */
function monsterFind({ id }: Pick<Monster, 'id'>, isOfCampaign: boolean): Find {
  return `monster:${isOfCampaign ? 'campaign' : 'descent'}:${id}`;
}

export function finds(position: Position, { content, options }: DungeonSetup): Find[] {
  const { phase, seen, hero, ending } = position;
  const isCampaign = options.descent === undefined && isBuiltIn(content);
  const met = seen.flatMap((id) => placeOf(content, id).room.fight?.monster ?? []);
  const relics = hero.pack.filter(({ id }) => !isCampaign && FOUND_IDS.has(id));
  const isWon = phase === 'victory';
  const calling = CALLINGS.find((each) => HEROES[each].title === content.hero.title);
  const isDescentWon = isWon && options.descent !== undefined;
  return [
    ...met.map((id) => monsterFind({ id }, isCampaign)),
    ...relics.map(({ id }) => `relic:${id}` as const),
    ...(ending === undefined ? [] : [`${isCampaign ? 'ending' : 'way-out'}:${ending}` as const]),
    ...feats({
      campaign: isCampaign && isWon,
      [`tier-${options.descent ?? 0}`]: isDescentWon,
      [`hero-${calling ?? ''}`]: isDescentWon,
      rattling: relics.length >= RATTLING_RELICS,
    }),
  ];
}

export function collections(): Collection[] {
  const { endings, monsters } = builtInCampaign();
  const denizens = FLOORS.flatMap((floor) => [
    ...[floor.monsters, floor.elites, floor.bosses].flat(),
    ...floor.tales.flatMap(({ choices }) => choices.flatMap(({ brawl }) => brawl?.foe ?? [])),
  ]);
  const bestiary: (readonly [Find, Pick<Monster, 'name' | 'about'>])[] = [
    ...monsters.map((monster) => [monsterFind(monster, true), monster] as const),
    ...denizens.map((monster) => [monsterFind(monster, false), monster] as const),
  ];
  return [
    {
      noun: ['ending', 'endings'],
      items: endings.map(({ id, title }) => ({ find: `ending:${id}`, name: title })),
    },
    {
      noun: ['way out of the Descent', 'ways out of the Descent'],
      items: FLOORS.flatMap(({ bosses }) => bosses).flatMap(({ id, ending }) =>
        ending ? [{ find: `way-out:${id}` as const, name: ending.title }] : [],
      ),
    },
    {
      noun: ['monster', 'monsters'],
      items: [...new Map(bestiary)].map(([find, { name, about }]) => ({ find, name, about })),
    },
    {
      noun: ['relic', 'relics'],
      items: FOUND_RELICS.map((relic) => ({
        find: `relic:${relic.id}`,
        name: relic.name,
        about: powerOf(relic),
      })),
    },
  ];
}
