// What can be said of a battle without playing it.
import { watchesHealth } from '../classic/conditions';
import { powerOf, type Seat } from '../classic/roster';
import type { Arena, State } from './arena';

/** Read from the script of the bosses still alive, and true for the rest of the battle. */
export interface Outlook {
  /** No boss attacks or taunts a boss, or heals a member. */
  readonly isHostile: boolean;
  /** Hostile, and no line watches a member's health: more HP for the party never slows a win. */
  readonly favoursHealth: boolean;
  /** That, no line watches a boss's health, and no boss heals two: nor does less HP for a boss. */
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
  const drain = table();
  const blows = table();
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
  let infighting = 0;
  let healsParty = false;
  let healsTwo = false;
  for (const line of lines) {
    const { actor, verb, whom, when } = line;
    const power = powerOf(line, roster);
    // Harm to the party counts only where it is certain, and harm to the bosses wherever it may come.
    const certain = when ? 0 : power;
    const isForTarget = whom === 'target' || (whom !== 'all' && !state[whom]);
    if (verb === 'attack') {
      if (whom === 'all') add(drain[actor], certain);
      else if (hasFeud || isLivingBoss(whom)) infighting += power;
      else if (isForTarget) add(blows[actor], certain);
      else add(drain[actor], certain, whom, whom + 1);
    } else if (verb === 'heal' && arena.canHeal(state, actor)) {
      if (whom !== 'target' && isForTarget) continue;
      healsParty ||= !isLivingBoss(whom);
      healsTwo ||= (patients.get(actor) ?? whom) !== whom;
      patients.set(actor, whom);
    }
  }
  const isHostile = !hasFeud && infighting === 0 && !healsParty;
  const watched = lines.flatMap(({ when }) => (when && watchesHealth(when) ? [when.watched] : []));
  const favoursHealth = isHostile && watched.every((seat) => seat < bosses);
  const isPlain = favoursHealth && watched.length === 0 && !healsTwo;
  const bossesHeal = patients.size > 0;
  return { isHostile, favoursHealth, isPlain, bossesHeal, infighting, drain, blows };
}
