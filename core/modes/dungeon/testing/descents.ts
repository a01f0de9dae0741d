import { playOut } from '../../../game/play-out';
import { seedRandom, takeDice } from '../../../game/random';
import type { Move } from '../../../game/setup';
import { monsterIn } from '../content/atlas';
import { moveAt } from '../classic/battle/blows';
import { dungeonCoach } from '../classic/coach/coach';
import { offers } from '../classic/commands';
import { dungeon } from '../mode';
import { ATTACK, DEFEND } from '../classic/moves';
import type { DungeonSetup, Position } from '../classic/position';
import type { Run } from './bots';

export type Player = (position: Position) => Move | undefined;

const LONGEST_RUN = 2000;

export function coached(setup: DungeonSetup): Player {
  return (position) => dungeonCoach.advise(position, setup, 'hint').choices[0]?.move;
}

/** Defends against a smash or a flurry, and otherwise attacks. It drinks when low, and chooses by chance. */
export function byRote(setup: DungeonSetup): Player {
  const dice = takeDice(seedRandom(`rote ${setup.seed}`));
  return (position) => {
    const { fight, hero, room } = position;
    if (fight) {
      const shown = moveAt(monsterIn(setup.content, room), fight.step);
      return shown === 'smash' || shown === 'flurry' ? DEFEND : ATTACK;
    }
    const moves = offers(position, setup).map(({ move }) => move);
    const drink = moves.find((move) => move.startsWith('use '));
    return drink && 2 * hero.hp <= hero.maxHp
      ? drink
      : dice.pick(moves.filter((move) => !move.startsWith('use ')));
  };
}

/** Stops, unfinished, if the player dawdles past all reason. */
export function playThrough(setup: DungeonSetup, player: Player): Run {
  return playOut(dungeon, setup, player, LONGEST_RUN);
}
