import { GIFT_IDS, GIFTS, sumOf, type GameId, type Gifts } from './gifts';
import { BOONS, type BoonId } from './stock/boons';
import { COMPANIONS, type CompanionId } from './stock/companions';

interface Kit {
  readonly boons: readonly BoonId[];
  readonly companions: readonly CompanionId[];
}

function giversIn({ boons, companions }: Kit): Gifts[] {
  return [...boons.map((id) => BOONS[id].gifts), ...companions.map((id) => COMPANIONS[id].gifts)];
}

export function giftsOf(kit: Kit): Required<Gifts> {
  return sumOf(giversIn(kit));
}

/** How many of the hero's boons and companions help in this game. */
export function helpersIn(kit: Kit, game: GameId): number {
  const ofGame = GIFT_IDS.filter((id) => GIFTS[id].game === game);
  return giversIn(kit).filter((gifts) => ofGame.some((id) => gifts[id])).length;
}
