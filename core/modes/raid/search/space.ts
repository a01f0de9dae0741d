import type { Move } from '../../../game/setup';
import type { Space } from '../../../puzzles/maze';
import { toMove } from '../classic/moves';
import { fighterAt } from '../classic/roster';
import { VERBS, type Verb } from '../content/scenario';
import { BASE, receiverOf, WAIT, type Arena, type Play, type State } from './arena';
import { victoryIn } from './rating';
import { playsAt, type Field } from './sweep';

// A battle that must be won within so many turns, for the solver of puzzles.

export function verbOf(play: Play): Verb | undefined {
  return VERBS.find((verb) => play - receiverOf(play) === BASE[verb]);
}

/** Everyone's instinct is to keep to their calling, hit the weakest and heal the lowest. */
function appealOf(arena: Arena, state: State, play: Play): number {
  const verb = verbOf(play);
  const receiver = receiverOf(play);
  const isBoss = receiver < arena.bosses;
  const { bestVerb, attack } = fighterAt(arena.roster, arena.actor(state));
  if (!verb) return attack > 0 ? 0.1 : 0.5;
  if (isBoss === (verb === 'heal')) return 0.02;
  const side = isBoss ? state.slice(0, arena.bosses) : state.slice(arena.bosses, arena.seats);
  const isLowest = side.every((hp) => hp === 0 || hp >= (state[receiver] ?? 0));
  if (verb === 'defend') return bestVerb === 'defend' ? 1.5 : attack > 0 ? 0.1 : 0.3;
  return isLowest ? 3 : 1.5;
}

export function raidSpace(field: Field, turns: number): Space<State, Play> {
  const { arena, outlook, ceiling } = field;
  return {
    plays: (state) => playsAt(field, state, outlook.favoursHealth ? 'party' : 'nobody'),
    after(state, play) {
      const next = state.slice();
      arena.advance(next, play);
      return next;
    },
    verdict(state) {
      if (arena.turn(state) >= turns) return 'lost';
      if (arena.isOver(state)) return arena.isWon(state) ? 'won' : 'lost';
      return ceiling(state) < victoryIn(turns) ? 'lost' : undefined;
    },
    keyOf: (state) => String.fromCharCode(...state),
    // A turn is taken in at once, more or less.
    choicesLeft: (state) => (1.5 * (turns * arena.members - arena.clock(state))) / arena.members,
    appeal: (state, play) => appealOf(arena, state, play),
  };
}

/** To wait is to taunt oneself, which changes nothing. */
export function moveOfPlay(arena: Arena, state: State, play: Play): Move {
  const verb = play === WAIT ? undefined : verbOf(play);
  return toMove(
    verb ? { verb, whom: receiverOf(play) } : { verb: 'defend', whom: arena.actor(state) },
  );
}
