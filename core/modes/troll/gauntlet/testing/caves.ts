import { start } from '../../../../testing/play';
import { troll } from '../../mode';

/** Ron-and-Don's habit is only in the order of attacks, so by default this troll bends no rule. */
export const aTroll = (changes = {}) => ({
  id: 'twins',
  health: 5,
  hoard: 6,
  attacks: [4],
  ...changes,
});

/** A game of these nights. */
export function gauntletOf(
  nights,
  { target = 10, hero = {}, seed = 'test', trays = undefined } = {},
) {
  const content = {
    target,
    nights,
    ...(trays && { trays }),
    hero: { health: 10, might: 0, aim: 0, ...hero },
  };
  return start(troll, { seed, options: { rules: 'gauntlet' }, content });
}

export const dealt = (seed: string) => start(troll, { seed, options: { rules: 'gauntlet' } });
