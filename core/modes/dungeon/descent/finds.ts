import { feats, type Find } from '../../../game/finds';
import type { Setup } from '../../../game/setup';
import { monsterFind, monstersMet } from '../classic/finds';
import type { Position } from '../classic/position';
import type { Campaign } from '../content/campaign';
import { CALLINGS } from './choices';
import { HEROES } from './content/heroes';
import { FOUND_RELICS } from './content/relics';
import type { Options } from './options';

const RATTLING_RELICS = 8;
const FOUND_IDS = new Set(FOUND_RELICS.map(({ id }) => id));

/** In a Descent, or in any other dungeon that is stocked from it, as a quest's are. */
export function findsBelow(position: Position, campaign: Campaign): Find[] {
  const { hero, ending } = position;
  const relics = hero.pack.filter(({ id }) => FOUND_IDS.has(id));
  return [
    ...monstersMet(position, campaign).map((id) => monsterFind(id, 'descent')),
    ...relics.map(({ id }) => `relic:${id}` as const),
    ...(ending === undefined ? [] : [`way-out:${ending}` as const]),
    ...feats({ rattling: relics.length >= RATTLING_RELICS }),
  ];
}

export function finds(position: Position, { content, options }: Setup<Options, Campaign>): Find[] {
  const isWon = position.phase === 'victory';
  const calling = CALLINGS.find((each) => HEROES[each].title === content.hero.title);
  return [
    ...findsBelow(position, content),
    ...feats({ [`tier-${options.descent ?? 0}`]: isWon, [`hero-${calling ?? ''}`]: isWon }),
  ];
}
