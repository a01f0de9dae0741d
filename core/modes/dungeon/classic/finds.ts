import { feats, type Find } from '../../../game/finds';
import { placeOf } from '../content/atlas';
import type { Campaign } from '../content/campaign';
import { isBuiltIn } from '../content/format';
import type { DungeonSetup, Position } from './position';

/** The campaign and the Descent each choose their own ids, so a monster's has where it lives. */
export function monsterFind(id: string, home: 'campaign' | 'descent'): Find {
  return `monster:${home}:${id}`;
}

export function monstersMet({ seen }: Position, campaign: Campaign): string[] {
  return seen.flatMap((id) => placeOf(campaign, id).room.fight?.monster ?? []);
}

export function finds(position: Position, { content }: DungeonSetup): Find[] {
  if (!isBuiltIn(content)) return [];
  const { phase, ending } = position;
  return [
    ...monstersMet(position, content).map((id) => monsterFind(id, 'campaign')),
    ...(ending === undefined ? [] : [`ending:${ending}` as const]),
    ...feats({ campaign: phase === 'victory' }),
  ];
}
