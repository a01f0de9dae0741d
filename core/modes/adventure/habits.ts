import type { Move, Phased } from '../../game/setup';
import type { Comparison, Habit } from '../../study/coach';
export const ADVENTURE_HABITS = {
  wandering: {
    name: 'Going the wrong way',
    advice:
      'Work out what the goal still needs, and take the way that passes words for your sword before the hard fights.',
  },
  tired: {
    name: 'Going on while hurt',
    advice: 'Rest, or eat a trifle, before a fight whose cost is near your health.',
  },
  idling: {
    name: 'Resting or eating too soon',
    advice:
      'A rest takes daylight, and a trifle is gone once eaten. Keep them until a fight needs the health.',
  },
  rhythm: {
    name: 'Ignoring the creature’s rhythm',
    advice:
      'Read its next blow before you choose. Charge when little is coming, parry what you cannot afford, and spend the last word where it shortens the fight.',
  },
  stubborn: {
    name: 'Misjudging when to give up a fight',
    advice:
      'Leave a fight that you are likely to lose, and come back stronger. Stay in one that you are winning.',
  },
  joker: {
    name: 'Answering a joker wrongly',
    advice: 'Insult a joker when you can afford the fight and need its word. Otherwise, laugh.',
  },
  word: {
    name: 'Choosing the wrong word',
    advice: 'Pick the word that does most against the creatures that you have still to beat.',
  },
  chest: {
    name: 'Spending too much, or too little, on a chest',
    advice:
      'A chest is worth the time or the bruise only if you need its word, and can spare them.',
  },
} satisfies Record<string, Habit>;

export function habitIn(
  { phase }: Phased,
  { played, best }: Comparison,
): keyof typeof ADVENTURE_HABITS {
  const isEither = (...moves: Move[]): boolean =>
    moves.includes(played.move) || moves.includes(best.move);
  if (phase === 'choosing' || phase === 'crowded') return 'word';
  if (isEither('t', 'r')) return ['t', 'r'].includes(played.move) ? 'idling' : 'tired';
  if (phase === 'fighting') return isEither('a') ? 'stubborn' : 'rhythm';
  if (isEither('l', 'i')) return 'joker';
  return isEither('o', 'b') ? 'chest' : 'wandering';
}
