import { setUp } from '../../../../game/game';
import { playOut } from '../../../../game/play-out';
import { troll } from '../../mode';
import { keptByRunning, type Action, type Blow } from '../blows';
import { rankActions } from '../coach/coach';
import { ACTIONS, GO_IN } from '../commands';
import type { Gauntlet } from '../content';
import { boutOf, heldOf, owedOf, type Position } from '../position';
import { isOutOfReach, run } from '../rules';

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

export function runGauntlet(bot: Bot, gauntlet: Gauntlet, seed: string) {
  const setup = setUp(troll, seed, { rules: 'gauntlet' }, gauntlet);
  return playOut<Position>(troll, setup, (position) =>
    position.phase === 'facing' ? ACTIONS[bot(position, gauntlet)].move : GO_IN.move,
  );
}
