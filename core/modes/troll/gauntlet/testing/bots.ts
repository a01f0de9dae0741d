import { setUp } from '../../../../game/game';
import { playOut } from '../../../../game/play-out';
import type { Move } from '../../../../game/setup';
import { troll } from '../../mode';
import { keptByRunning, type Blow } from '../blows';
import { rankMoves } from '../coach/coach';
import { ACTIONS, GO_HOME, GO_IN } from '../commands';
import type { Gauntlet } from '../content';
import { boutOf, heldOf, owedOf, type GauntletSetup, type Position } from '../position';
import { isOutOfReach, run } from '../rules';

export type Bot = (position: Position, setup: GauntletSetup) => Move;

export const perfectBot: Bot = (position, setup) => rankMoves(position, setup)[0]!.move;

/** Always this blow, and run at this much. It also runs with enough to win, and never to a sure loss. */
export function simpleBot(blow: Blow, enough: number): Bot {
  return (position, { content: gauntlet }) => {
    if (position.phase === 'camp')
      return owedOf(position, gauntlet) <= 0 ? GO_HOME.move : GO_IN.move;
    const kept = keptByRunning(heldOf(position, gauntlet), boutOf(position, gauntlet));
    if (kept >= owedOf(position, gauntlet)) return ACTIONS.run.move;
    return kept >= enough && !isOutOfReach(run(position, gauntlet).position, gauntlet)
      ? ACTIONS.run.move
      : ACTIONS[blow].move;
  };
}

export function runGauntlet(bot: Bot, gauntlet: Gauntlet, seed: string) {
  const setup = setUp(troll, seed, { rules: 'gauntlet' }, gauntlet);
  return playOut<Position>(troll, setup, (position) => bot(position, setup as GauntletSetup));
}
