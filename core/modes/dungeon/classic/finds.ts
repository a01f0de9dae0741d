import { feats, type Find } from '../../../game/finds';
import { placeOf } from '../content/atlas';
import type { Campaign } from '../content/campaign';
import { FOUND_RELICS } from '../descent/content/relics';
import { isBuiltIn } from '../content/format';
import type { DungeonSetup, Position } from './position';

const RATTLING_RELICS = 8;
const FOUND_IDS = new Set(FOUND_RELICS.map(({ id }) => id));

/** The campaign and the Descent each choose their own ids, so a monster's has where it lives. */
export function monsterFind(id: string, home: 'campaign' | 'descent'): Find {
  return `monster:${home}:${id}`;
}

function monstersMet({ seen }: Position, campaign: Campaign): string[] {
  return seen.flatMap((id) => placeOf(campaign, id).room.fight?.monster ?? []);
}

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

export function finds(position: Position, { content }: DungeonSetup): Find[] {
  if (!isBuiltIn(content)) return findsBelow(position, content);
  const { phase, ending } = position;
  return [
    ...monstersMet(position, content).map((id) => monsterFind(id, 'campaign')),
    ...(ending === undefined ? [] : [`ending:${ending}` as const]),
    ...feats({ campaign: phase === 'victory' }),
  ];
}
