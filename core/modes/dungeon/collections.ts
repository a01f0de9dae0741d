import type { Collection, Find } from '../../game/finds';
import { plain } from '../../messages/grammar';
import { monsterFind } from './classic/finds';
import { describePower } from './classic/words/power-words';
import type { Monster } from './content/campaign';
import { builtInCampaign } from './content/format';
import { FLOORS } from './descent/content/floors';
import { FOUND_RELICS } from './descent/content/relics';
import { DENIZENS } from './descent/discoveries';

export function collections(): Collection[] {
  const { endings, monsters } = builtInCampaign();
  const bestiary: (readonly [Find, Pick<Monster, 'name' | 'about'>])[] = [
    ...monsters.map((monster) => [monsterFind(monster.id, 'campaign'), monster] as const),
    ...DENIZENS.map((monster) => [monsterFind(monster.id, 'descent'), monster] as const),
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
