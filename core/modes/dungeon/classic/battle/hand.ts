import type { Bout } from './state';

// Where a roll comes from: the dice that were shown before the round, or else a fresh one.

export const NO_HAND: readonly number[] = [];

export function dealHand(bout: Bout, isFirst: boolean): void {
  const { kit, monster } = bout.sides;
  const lowered = (by: number): number => Math.max(1, bout.dice.roll() - by);
  const hand: number[] = [];
  const count = kit.dice + Number(isFirst && kit.bends.earlyDie);
  while (hand.length < count) hand.push(lowered(monster.quirks?.chills ?? 0));
  bout.hand = hand;
  bout.spent = 0;
  bout.foeDie = lowered(Number(kit.bends.lowFoe));
  bout.log?.push({ type: 'dealt', hand, foeDie: bout.foeDie });
}

export function clearHand(bout: Bout): void {
  bout.hand = NO_HAND;
  bout.spent = 0;
  bout.foeDie = 0;
}

export function hasDiceLeft({
  hand = NO_HAND,
  spent = 0,
}: Partial<Pick<Bout, 'hand' | 'spent'>>): boolean {
  return spent < hand.length;
}

/** Begins an action. Whatever it is, it takes the next die. */
export function takeDie(bout: Bout): void {
  if (!hasDiceLeft(bout)) return;
  bout.spent++;
  bout.strikes = 0;
  bout.isCued = false;
}

/** Every blow and guard of one action has that action's die. */
export function heroRoll({ hand, spent, dice }: Bout, isBestOfTwo: boolean): number {
  if (hand.length > 0) return isBestOfTwo ? Math.max(...hand) : (hand[Math.max(0, spent - 1)] ?? 1);
  return isBestOfTwo ? Math.max(dice.roll(), dice.roll()) : dice.roll();
}

export function foeRoll({ foeDie, dice }: Bout): number {
  return foeDie || dice.roll();
}
