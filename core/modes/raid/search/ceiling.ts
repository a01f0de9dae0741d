import type { Seat } from '../classic/roster';
import { HEAL_COST, TURN_LIMIT } from '../classic/rules';
import { sumOf, type Arena, type State } from './arena';
import { victoryIn, type Rating } from './rating';
import type { Outlook } from './outlook';

/** Keeps a sum of fractions that is really whole from being rounded down. */
const ROUNDING = 1e-6;

/** No way of playing on from here ends better than this. */
export type Ceiling = (state: State) => Rating;

export function ceilingOf(arena: Arena, outlook: Outlook): Ceiling {
  const { bosses, seats } = arena;
  const zeros = (): number[] => new Array<number>(seats).fill(0);
  const hit = zeros();
  const drain = zeros();
  const toll = zeros();
  const actions = zeros();

  /** Each member's best hit, and least loss in a turn, whichever boss is left to the last. */
  function measure(state: State): void {
    for (let seat = bosses; seat < seats; seat++) {
      let best = 0;
      let leastDrain = Infinity;
      let leastToll = Infinity;
      for (let boss = 0; boss < bosses; boss++) {
        if (!state[boss]) continue;
        const lost = outlook.drain[boss]?.[seat] ?? 0;
        best = Math.max(best, arena.damage(arena.attack[seat] ?? 0, boss));
        leastDrain = Math.min(leastDrain, lost);
        leastToll = Math.min(leastToll, lost + (outlook.blows[boss]?.[seat] ?? 0));
      }
      hit[seat] = state[seat] ? best : 0;
      drain[seat] = leastDrain;
      toll[seat] = leastToll;
    }
  }

  /** How many more of the bosses' turns a member outlives, given every heal and every shield. */
  function lifeOf(state: State, member: Seat, healing: number): number {
    const spare = (state[member] ?? 0) - 1;
    const ownDrain = drain[member] ?? 0;
    const ownToll = toll[member] ?? 0;
    const alone = ownDrain > 0 ? Math.floor((spare + healing) / ownDrain) : Infinity;
    const blow = ownToll - ownDrain;
    if (blow === 0) return alone;
    // Someone is the target in every turn, and the others can be so only this often.
    let shielded = 0;
    let healWorth = 1;
    for (let seat = bosses; seat < seats; seat++) {
      if (seat === member || !state[seat]) continue;
      const cost = toll[seat] ?? 0;
      if (cost === 0) return alone;
      const turns = ((state[seat] ?? 0) - 1) / cost + 1;
      shielded += healing > 0 ? turns : Math.floor(turns);
      healWorth = Math.max(healWorth, blow / cost);
    }
    const endured = (spare + blow * shielded + healing * healWorth) / ownToll;
    return Math.min(alone, Math.floor(endured + ROUNDING));
  }

  function dealtWithin(turns: number, actor: Seat): number {
    let dealt = outlook.infighting * turns;
    for (let seat = bosses; seat < seats; seat++) {
      dealt += (hit[seat] ?? 0) * (Math.min(turns, actions[seat] ?? 0) + (seat >= actor ? 1 : 0));
    }
    return dealt;
  }

  /** What the members' best hits must lose on the armour of all but the softest boss. */
  function blunted(state: State): number {
    if (outlook.infighting > 0) return 0;
    let softest = Infinity;
    let strongest = 0;
    let lost = 0;
    for (let seat = 0; seat < seats; seat++) {
      if (!state[seat]) continue;
      if (seat < bosses) softest = Math.min(softest, arena.defense[seat] ?? 0);
      else strongest = Math.max(strongest, arena.attack[seat] ?? 0);
    }
    for (let boss = 0; boss < bosses; boss++) {
      const armour = (arena.defense[boss] ?? 0) - softest;
      if (state[boss] && armour > 0) {
        lost += armour * Math.ceil((state[boss] ?? 0) / arena.damage(strongest, boss));
      }
    }
    return lost;
  }

  return (state) => {
    measure(state);
    let healing = 0;
    let rate = outlook.infighting;
    for (let seat = bosses; seat < seats; seat++) {
      healing += Math.floor((state[seats + seat] ?? 0) / HEAL_COST) * (arena.heal[seat] ?? 0);
      rate += hit[seat] ?? 0;
    }
    const turn = arena.turn(state);
    const actor = arena.actor(state);
    const turnsLeft = TURN_LIMIT - 1 - turn;
    for (let seat = bosses; seat < seats; seat++) {
      actions[seat] = hit[seat] && outlook.isHostile ? lifeOf(state, seat, healing) : turnsLeft;
    }
    const bossHp = sumOf(state, 0, bosses);
    const hp = bossHp + blunted(state);
    const most = dealtWithin(turnsLeft, actor);
    if (most < hp) return Math.min(-1, most - bossHp);
    // A bisection whose first guess, that nobody dies, is usually right.
    let fewest = Math.max(0, Math.ceil((hp - dealtWithin(0, actor)) / rate));
    let enough = turnsLeft;
    for (let guess = fewest; fewest < enough; guess = (fewest + enough) >> 1) {
      if (dealtWithin(guess, actor) < hp) fewest = guess + 1;
      else enough = guess;
    }
    return victoryIn(turn + fewest + 1);
  };
}
