import { maxBy, partition } from 'es-toolkit';
import { playOut } from '../../../game/play-out';
import { seedRandom, takeDice } from '../../../game/random';
import type { Offer } from '../../../game/ruleset';
import type { Move } from '../../../game/setup';
import { plain } from '../../../messages/grammar';
import type { Text } from '../../../messages/text';
import { present } from '../../../present';
import { supposing } from '../classic/battle/battle';
import { moveAt } from '../classic/battle/blows';
import { previewOf } from '../classic/battle/preview';
import { bestSpending, ratesFor } from '../classic/coach/ahead/spending';
import { dungeonCoach } from '../classic/coach/coach';
import { offers } from '../classic/commands';
import { carried } from '../classic/hero';
import { ATTACK, DEFEND, FLEE, moveToUse } from '../classic/moves';
import type { DungeonSetup, Position } from '../classic/position';
import { monsterIn } from '../content/atlas';
import { dungeon } from '../mode';
import type { Run } from './bots';

export type Player = (position: Position) => Move | undefined;

const LONGEST_RUN = 2000;

export function coached(setup: DungeonSetup): Player {
  return (position) => dungeonCoach.advise(position, setup, 'hint').choices[0]?.move;
}

/** Sleeps, drinks and looks for a rest when hurt. It takes what is `wanted` if it can, and otherwise anything. */
function wanderer(setup: DungeonSetup, inFight: Player, wanted: readonly string[] = []): Player {
  const dice = takeDice(seedRandom(`rote ${setup.seed}`));
  return (position) => {
    if (position.fight) return inFight(position);
    const { hero } = position;
    const isHurt = hero.hp <= 0.6 * hero.maxHp;
    const [drinks, others] = partition(offers(position, setup), ({ move }) =>
      move.startsWith('use '),
    );
    if (drinks[0] && isHurt) return drinks[0].move;
    const appeal = ({ move, label }: Offer<Text>): number => {
      const words = plain(label);
      const item = setup.content.items.find(
        ({ id, name }) => move === `take ${id}` || words === `Buy ${name}`,
      );
      if (item) return wanted.includes(item.id) ? 3 : 1;
      if (/^Sleep|a rest/.test(words)) return isHurt ? 2 : -1;
      return words.includes('hard fight') && isHurt ? -1 : 0;
    };
    return maxBy(dice.shuffle(others), appeal)?.move;
  };
}

/** One rule for a fight: defend if a smash, a grab or a flurry is shown, and otherwise attack. */
export function byRote(setup: DungeonSetup): Player {
  return wanderer(setup, ({ fight, room }) => {
    const shown = moveAt(monsterIn(setup.content, room), fight?.step ?? 0);
    return ['smash', 'flurry', 'grab'].includes(shown) && !fight?.heroGuard ? DEFEND : ATTACK;
  });
}

/** Reads the cards, one die at a time: whichever does most now. It never plans, and picks by chance. */
export function newcomer(setup: DungeonSetup): Player {
  return wanderer(setup, (position) => {
    const moves = offers(position, setup)
      .map(({ move }) => move)
      .filter((move) => move !== FLEE);
    const isLow = 3 * position.hero.hp < position.hero.maxHp;
    return maxBy(moves, (move) => {
      const { hero, foe } = present(previewOf(position, setup.content, move));
      const kind = setup.content.items.find(({ id }) => move === `use ${id}`)?.kind;
      if (kind === 'skill') return hero[0] - foe[0] + 3;
      return kind && !isLow ? -Infinity : hero[0] - foe[0];
    });
  });
}

/** Spends each round's dice as the coach would in a rehearsal, and collects these items. */
export function builder(setup: DungeonSetup, wanted: readonly string[] = []): Player {
  return wanderer(
    setup,
    (position) => {
      const bout = { ...supposing(position, setup.content), log: undefined };
      const { action } = bestSpending(bout, ratesFor(bout.sides));
      const potion = carried(position.hero, setup.content, 'potion')[0];
      if (potion && 4 * bout.hp < bout.sides.maxHp && action === ATTACK)
        return moveToUse(potion.item);
      return typeof action === 'string' ? action : moveToUse({ id: action.item });
    },
    wanted,
  );
}

/** Stops, unfinished, if the player dawdles past all reason. */
export function playThrough(setup: DungeonSetup, player: Player): Run {
  return playOut(dungeon, setup, player, LONGEST_RUN);
}
