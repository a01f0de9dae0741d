import { keptByRunning, type Action, type Blow } from '../blows';
import { rankActions } from '../coach';
import type { Gauntlet } from '../content';
import { begin, boutOf, heldOf, owedOf, tonight, type Position } from '../position';
import { beginNight, die, isOutOfReach, loot, meetTroll, run, strike, walkOut } from '../rules';

export type Bot = (position: Position, gauntlet: Gauntlet) => Action;

export const perfectBot: Bot = (position, gauntlet) => rankActions(position, gauntlet)[0]![0];

/** Always this blow, and run at this much. It also runs with enough to win, and never to a sure loss. */
export function simpleBot(blow: Blow, enough: number): Bot {
  return (position, gauntlet) => {
    const kept = keptByRunning(heldOf(position, gauntlet), boutOf(position, gauntlet));
    if (kept >= owedOf(position, gauntlet)) return 'run';
    return kept >= enough && !isOutOfReach(run(position, gauntlet).position, gauntlet)
      ? 'run'
      : blow;
  };
}

function playNight(bot: Bot, dusk: Position, gauntlet: Gauntlet): Position {
  let { position } = beginNight(dusk, gauntlet);
  while (position.felled < tonight(position, gauntlet).length) {
    ({ position } = meetTroll(position, gauntlet));
    while (position.trollHealth > 0) {
      const action = bot(position, gauntlet);
      if (action === 'run') return run(position, gauntlet).position;
      ({ position } = strike(position, gauntlet, action));
      if (position.heroHealth === 0) return die(position, gauntlet).position;
    }
    ({ position } = loot(position, gauntlet));
  }
  return walkOut(position, gauntlet).position;
}

/** The last position of a game, by the rules alone: many times faster than by the chart. */
export function playOut(bot: Bot, gauntlet: Gauntlet, seed: string): Position {
  let position = begin({ seed });
  do position = playNight(bot, position, gauntlet);
  while (owedOf(position, gauntlet) > 0 && !isOutOfReach(position, gauntlet));
  return { ...position, phase: owedOf(position, gauntlet) > 0 ? 'short' : 'paid' };
}
