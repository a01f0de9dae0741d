import type { Collection, Find } from '../../game/finds';
import { plain } from '../../messages/grammar';
import type { Monster } from './content/campaign';
import { FLOORS } from './descent/content/floors';
import { FOUND_RELICS } from './descent/content/relics';
import { monsterFind } from './classic/finds';
import { builtInCampaign } from './content/format';
import { describePower } from './classic/words/power-words';

export function collections(): Collection[] {
  const { endings, monsters } = builtInCampaign();
  const denizens = FLOORS.flatMap((floor) => [
    ...[floor.monsters, floor.elites, floor.bosses].flat(),
    ...floor.tales.flatMap(({ choices }) => choices.flatMap(({ brawl }) => brawl?.foe ?? [])),
  ]);
  const bestiary: (readonly [Find, Pick<Monster, 'name' | 'about'>])[] = [
    ...monsters.map((monster) => [monsterFind(monster.id, 'campaign'), monster] as const),
    ...denizens.map((monster) => [monsterFind(monster.id, 'descent'), monster] as const),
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
        about: plain(describePower(relic)),
      })),
    },
  ];
}
