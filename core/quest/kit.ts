import { GIFT_IDS, GIFTS, sumOf, type GameId, type Gifts } from './gifts';
import { ROWS, type Spot } from './road';
import { BOONS, type BoonId } from './stock/boons';
import { COMPANIONS, type CompanionId } from './stock/companions';

interface Kit {
  readonly boons: readonly BoonId[];
  readonly companions: readonly CompanionId[];
}

function giversIn({ boons, companions }: Kit): Gifts[] {
  return [...boons.map((id) => BOONS[id].gifts), ...companions.map((id) => COMPANIONS[id].gifts)];
}

/** Winter's cold halves every gift at the last stop, which a well-stocked hero would otherwise walk through. */
export function strengthOfGifts(row: number): number {
  return row === ROWS - 1 ? 0.5 : 1;
}

export function giftsOf(entry: Kit & Pick<Spot, 'row'>): Required<Gifts> {
  const whole = sumOf(giversIn(entry));
  const strength = strengthOfGifts(entry.row);
  return sumOf(GIFT_IDS.map((id) => ({ [id]: Math.floor(whole[id] * strength) })));
}

/** How many of the hero's boons and companions help in this game. */
export function helpersIn(kit: Kit, game: GameId): number {
  const ofGame = GIFT_IDS.filter((id) => GIFTS[id].game === game);
  return giversIn(kit).filter((gifts) => ofGame.some((id) => gifts[id])).length;
}
