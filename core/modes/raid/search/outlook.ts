// What can be said of a battle without playing it. docs/raid-coach.md gives the arguments.
import { fighterAt, type Seat } from '../roster';
import type { Arena, State } from './arena';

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
