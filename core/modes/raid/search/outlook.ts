// What can be said of a battle without playing it. docs/raid-coach.md gives the arguments.
import { fighterAt, type Seat } from '../roster';
import { HEAL_COST, TURN_LIMIT } from '../rules';
import { sumOf, type Arena, type State } from './arena';
import { victoryIn, type Merit } from './merit';

/** Read from the script of the bosses still alive, and true for the rest of the battle. */
export interface Outlook {
  /** No boss attacks or taunts a boss, or heals a member. */
  readonly isHostile: boolean;
  /** Hostile, and no boss heals two: more HP for the party and less for a boss never slow a win. */
  readonly isPlain: boolean;
  readonly bossesHeal: boolean;
  /** The most that the bosses can do to each other in a turn. */
  readonly infighting: number;
  /** By boss and seat: what the member loses every turn, and what more as that boss's target. */
  readonly drain: readonly (readonly number[])[];
  readonly blows: readonly (readonly number[])[];
}

export function outlookOf(arena: Arena, state: State): Outlook {
  const { roster, bosses, seats } = arena;
  const table = (): number[][] => roster.bosses.map(() => new Array<number>(seats).fill(0));
  const [drain, blows] = [table(), table()];
  const add = (row: number[] = [], power: number, from = bosses, to = seats): void => {
    for (let seat = from; seat < to; seat++)
      row[seat] = (row[seat] ?? 0) + arena.damage(power, seat);
  };
  const isLivingBoss = (whom: Seat | string = -1): boolean =>
    typeof whom === 'number' && whom < bosses && Boolean(state[whom]);
  const lines = roster.bossScript.filter(({ actor }) => state[actor]);
  const isTaunted = (boss: Seat): boolean =>
    isLivingBoss(state[arena.targets + boss]) ||
    lines.some(({ verb, whom }) => verb === 'defend' && whom === boss);
  const hasFeud = roster.bosses.some(({ seat }) => state[seat] && isTaunted(seat));

  const patients = new Map<Seat, Seat | string>();
  let [infighting, healsParty, healsTwo] = [0, false, false];
  for (const { actor, verb, whom } of lines) {
    const { attack, multiAttack } = fighterAt(roster, actor);
    const isForTarget = whom === 'target' || (whom !== 'all' && !state[whom]);
    if (verb === 'attack') {
      if (whom === 'all') add(drain[actor], multiAttack);
      else if (hasFeud || isLivingBoss(whom)) infighting += attack;
      else if (isForTarget) add(blows[actor], attack);
      else add(drain[actor], attack, whom, whom + 1);
    } else if (verb === 'heal' && arena.canHeal(state, actor)) {
      if (whom !== 'target' && isForTarget) continue;
      healsParty ||= !isLivingBoss(whom);
      healsTwo ||= (patients.get(actor) ?? whom) !== whom;
      patients.set(actor, whom);
    }
  }
  const isHostile = !hasFeud && infighting === 0 && !healsParty;
  const isPlain = isHostile && !healsTwo;
  return { isHostile, isPlain, bossesHeal: patients.size > 0, infighting, drain, blows };
}

/** No way of playing on from here ends better than this. */
export type Ceiling = (state: State) => Merit;

export function ceilingOf(arena: Arena, outlook: Outlook): Ceiling {
  const { bosses, seats, members } = arena;
  const zeros = (): number[] => new Array<number>(seats).fill(0);
  const [hit, drain, toll, actions] = [zeros(), zeros(), zeros(), zeros()];

  /** Each member's best hit, and least loss in a turn, whichever boss is left to the last. */
  function measure(state: State): void {
    for (let seat = bosses; seat < seats; seat++) {
      let [best, leastDrain, leastToll] = [0, Infinity, Infinity];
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
    const [ownDrain, ownToll] = [drain[member] ?? 0, toll[member] ?? 0];
    const alone = ownDrain > 0 ? Math.floor((spare + healing) / ownDrain) : Infinity;
    const blow = ownToll - ownDrain;
    if (blow === 0) return alone;
    // Someone is the target in every turn, and the others can be so only this often.
    let [shielded, healWorth] = [0, 1];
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

  return (state) => {
    measure(state);
    let [healing, rate] = [0, outlook.infighting];
    for (let seat = bosses; seat < bosses + members; seat++) {
      healing += Math.floor((state[seats + seat] ?? 0) / HEAL_COST) * (arena.heal[seat] ?? 0);
      rate += hit[seat] ?? 0;
    }
    const [turn, actor] = [arena.turn(state), arena.actor(state)];
    const turnsLeft = TURN_LIMIT - 1 - turn;
    for (let seat = bosses; seat < seats; seat++) {
      actions[seat] = hit[seat] && outlook.isHostile ? lifeOf(state, seat, healing) : turnsLeft;
    }
    const hp = sumOf(state, 0, bosses);
    const most = dealtWithin(turnsLeft, actor);
    if (most < hp) return most - hp;
    let turns = rate > 0 ? Math.max(0, Math.ceil((hp - dealtWithin(0, actor)) / rate)) : 0;
    for (let short; (short = hp - dealtWithin(turns, actor)) > 0;) turns += Math.ceil(short / rate);
    return victoryIn(turn + turns + 1);
  };
}

/** Keeps a sum of fractions that is really whole from being rounded down. */
const ROUNDING = 1e-6;
