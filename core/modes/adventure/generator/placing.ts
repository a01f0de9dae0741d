import type { Dice } from '../../../game/random';
import type { Might } from '../content/world';
import type { Plot } from './layout';
import type { Fighter, StockPlace } from './stock';

/** Deals without putting back, so that nothing in a world is repeated. `spares` come last. */
export function deck<Card>(dice: Dice, cards: readonly Card[], spares?: () => Card): () => Card {
  const left = dice.shuffle(cards);
  return () => {
    const card = left.pop() ?? spares?.();
    if (card === undefined) throw new RangeError('The stock is too small for this world.');
    return card;
  };
}

export function site({ row, column, walls }: Plot, place: StockPlace) {
  return { ...place, row, column, ...(walls.length > 0 && { walls }) };
}

export function fightAt(
  plot: Plot,
  place: StockPlace,
  { entrance, ...fighter }: Fighter,
  might: Might,
) {
  return {
    ...site(plot, { ...place, description: `${place.description} ${entrance}` }),
    type: 'fight' as const,
    creature: { ...fighter, ...might },
  };
}
