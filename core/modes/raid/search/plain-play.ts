// Ways to play without thought. A puzzle is a battle in which they are not enough.
import type { Dice } from '../../../game/random';
import { fighterAt, type Seat } from '../classic/roster';
import { BASE, WAIT, type Arena, type Play, type State } from './arena';
import { ratingOf, type Rating } from './rating';

export type Policy = (state: State) => Play;

/** How a policy ends a battle, if it does so within so many turns. */
export function endBy(
  arena: Arena,
  from: State,
  policy: Policy,
  turns: number,
): Rating | undefined {
  const state = from.slice();
  while (!arena.isOver(state) && arena.turn(state) < turns) arena.advance(state, policy(state));
  return arena.isOver(state) ? ratingOf(arena, state) : undefined;
}

function living(state: State, from: Seat, to: Seat): Seat[] {
  const seats = [];
  for (let seat = from; seat < to; seat++) if (state[seat]) seats.push(seat);
  return seats;
}

function least(seats: readonly Seat[], measure: (seat: Seat) => number): Seat | undefined {
  return seats.toSorted((one, other) => measure(one) - measure(other))[0];
}

/**
 * Taunt, heal the lowest, hit the weakest. A thrifty player attacks in place of a taunt or a heal
 * that would change nothing, and one with a kill order goes by that.
 */
export function obvious(arena: Arena, isThrifty: boolean, order: readonly Seat[] = []): Policy {
  return (state) => {
    const actor = arena.actor(state);
    const { bestVerb } = fighterAt(arena.roster, actor);
    const hpOf = (seat: Seat): number => state[seat] ?? 0;
    const bosses = living(state, 0, arena.bosses);
    const attack = BASE.attack + (order.find(hpOf) ?? least(bosses, hpOf) ?? 0);
    const otherwise = isThrifty ? attack : WAIT;
    if (bestVerb === 'heal') {
      const party = living(state, arena.bosses, arena.seats);
      const lowest = least(
        party.filter((seat) => hpOf(seat) !== arena.maxHp[seat]),
        hpOf,
      );
      return lowest !== undefined && arena.canHeal(state, actor) ? BASE.heal + lowest : otherwise;
    }
    if (bestVerb === 'attack') return attack;
    const loose = bosses.filter(
      (boss) => arena.aims[boss] && state[arena.targets + boss] !== actor,
    );
    const hardest = least(loose, (boss) => -(arena.attack[boss] ?? 0));
    return hardest === undefined ? otherwise : BASE.defend + hardest;
  };
}

/** Any action on offer, or with `keepsToRole`, the member's own verb on anyone it is meant for. */
export function haphazard(arena: Arena, dice: Dice, keepsToRole: boolean): Policy {
  return (state) => {
    if (!keepsToRole)
      return dice.pick(Object.values(BASE)) + dice.pick(living(state, 0, arena.seats));
    const { bestVerb } = fighterAt(arena.roster, arena.actor(state));
    const [from, to] = bestVerb === 'heal' ? [arena.bosses, arena.seats] : [0, arena.bosses];
    return BASE[bestVerb] + dice.pick(living(state, from, to));
  };
}

/** All that a member can repeat, with one wait standing for every action that never has an effect. */
function habitsOf({ roster }: Arena, seat: Seat): Play[] {
  const { attack, heal, startMana } = fighterAt(roster, seat);
  const hurt = roster.fighters.filter(({ defense }) => attack > defense);
  const healed = heal > 0 && startMana > 0 ? roster.fighters : [];
  return [
    ...hurt.map((one) => BASE.attack + one.seat),
    ...healed.map((one) => BASE.heal + one.seat),
    ...roster.bosses.map((one) => BASE.defend + one.seat),
    WAIT,
  ];
}

/** Whether some one turn, repeated from the start, wins within so many turns. */
export function isWonByRote(arena: Arena, opening: State, turns: number): boolean {
  const { party, bosses, bossScript } = arena.roster;
  const habits = party.map(({ seat }) => habitsOf(arena, seat));
  const bossesFight = bossScript.some(
    ({ verb, whom }) => verb !== 'heal' && typeof whom === 'number' && whom < bosses.length,
  );
  // A turn that leaves a boss alone cannot win, unless another boss would attack it.
  const extend = (turn: readonly Play[], spared: readonly Seat[]): boolean => {
    if (spared.length > party.length - turn.length) return false;
    const next = habits[turn.length];
    if (next)
      return next.some((play) =>
        extend(
          [...turn, play],
          spared.filter((boss) => play !== BASE.attack + boss),
        ),
      );
    const rote: Policy = (state) => turn[arena.actor(state) - arena.bosses] ?? WAIT;
    return (endBy(arena, opening, rote, turns) ?? 0) > 0;
  };
  return extend([], bossesFight ? [] : bosses.map(({ seat }) => seat));
}
