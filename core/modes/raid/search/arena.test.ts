import { expect, test } from 'vitest';
import { offersOf } from '../../../game/situation';
import { after, start, wander } from '../../../testing/play';
import { raid } from '../mode';
import { toAction } from '../classic/moves';
import { rosterOf } from '../classic/roster';
import { skirmishes } from '../testing/skirmishes';
import { Arena, BASE } from './arena';

test('the arena follows the chart, action by action, to the end of any small battle', () => {
  const endings = new Set();
  for (const [index, opening] of skirmishes(250, 1).entries()) {
    let game = opening;
    const { content } = game.setup;
    const arena = new Arena(rosterOf(content));
    const briefing = start(raid, { content });
    expect(arena.stateOf(briefing.position)).toEqual(
      arena.stateOf(after(briefing, ['y']).position),
    );
    const state = arena.stateOf(game.position);
    while (!arena.isOver(state)) {
      const natural = offersOf(game)[0].move;
      game = index % 2 ? wander(game, 1, state.join()) : after(game, [natural]);
      const { verb, whom } = toAction(game.moves.at(-1));
      arena.advance(state, BASE[verb] + whom);
      const real = arena.stateOf(game.position);
      if (!arena.isOver(state)) expect(state).toEqual(real);
    }
    const { phase, turn, battle } = game.position;
    expect([arena.isWon(state), arena.turn(state)]).toEqual([phase === 'victory', turn]);
    expect(state.slice(0, arena.seats)).toEqual(battle.hp);
    endings.add(phase);
  }
  expect(endings).toEqual(new Set(['victory', 'defeat']));
});
