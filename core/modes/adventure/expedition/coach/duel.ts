import { beatIn, floorAfter, stagesOf, type Matchup } from '../matchup';
import type { Tactic } from '../terms';

/** The chance of winning the game after each way out of a challenge, by the hero's health. */
export interface Exits {
  won(health: number): number;
  left(health: number): number;
  readonly lost: number;
}

interface Bout {
  readonly health: number;
  readonly creatureHealth: number;
  readonly round: number;
}

/** A challenge worked out to its end, for a hero who chooses best in every round. */
export interface Duel {
  /** The chance of winning the game after each tactic. */
  after(tactic: Tactic, bout: Bout): number;
  /** The chances with this much health at this stage, by the creature's health. At 0 it is beaten. */
  row(health: number, stage: number): Float64Array;
  readonly exits: Exits;
}

const TACTICS: readonly Tactic[] = ['fight', 'charge', 'parry'];

/** One tactic at one stage, against a creature whose health lies in this span. */
interface Exchange {
  readonly tactic: Tactic;
  readonly from: number;
  readonly to: number;
  readonly floor: number;
  readonly next: number;
  readonly dealt: readonly number[];
  readonly taken: readonly number[];
}

function exchangesIn(matchup: Matchup, tactics: readonly Tactic[], most: number): Exchange[][] {
  const stages = stagesOf(matchup);
  const spans = [
    { from: 1, to: matchup.furyAt, isFurious: true },
    { from: matchup.furyAt + 1, to: most, isFurious: false },
  ].filter(({ from, to }) => from <= to);
  return Array.from({ length: stages.count }, (_, stage) => {
    const beat = beatIn(matchup.rhythm, stage);
    return tactics.flatMap((tactic) =>
      spans.map(({ from, to, isFurious }) => ({
        tactic,
        from,
        to,
        floor: floorAfter(stage),
        next: stages.of(stage + 1),
        dealt: matchup.dealt(tactic, beat),
        taken: matchup.taken(tactic, beat, isFurious),
      })),
    );
  });
}

/** The chance after the hero's blow, given the chances by what the creature is left with. */
function afterBlow(
  replies: Float64Array,
  { dealt, floor }: Exchange,
  creatureHealth: number,
): number {
  let sum = 0;
  for (const damage of dealt) sum += replies[Math.max(floor, creatureHealth - damage)] ?? 0;
  return sum / dealt.length;
}

/** `lighter` is the same challenge once the last word is thrown, with the health that the hero can then have. */
export function duelOf(
  matchup: Matchup,
  exits: Exits,
  most: number,
  lighter?: { duel: Duel; full: number },
): Duel {
  const exchanges = exchangesIn(matchup, lighter ? [...TACTICS, 'throw'] : TACTICS, most);
  const fallen = new Float64Array(most + 1).fill(exits.lost);
  const replies = new Float64Array(most + 1);
  const rows: Float64Array[][] = [];

  /** The chances once the creature has had its blow, by the health that it is left with. */
  function afterReply({ tactic, next, taken, to }: Exchange, health: number): Float64Array {
    if (tactic === 'throw' && lighter)
      return lighter.duel.row(Math.min(health, lighter.full), next);
    const share = 1 / taken.length;
    replies.fill(0);
    for (const wound of taken) {
      const later = (wound < health && rows[health - wound]?.[next]) || fallen;
      for (let left = 0; left <= to; left++)
        replies[left] = (replies[left] ?? 0) + (later[left] ?? 0) * share;
    }
    if (!matchup.isQuick) replies[0] = exits.won(health);
    return replies;
  }

  function rowFor(health: number, choices: readonly Exchange[]): Float64Array {
    const row = new Float64Array(most + 1).fill(exits.left(health)).fill(exits.won(health), 0, 1);
    for (const exchange of choices) {
      const chances = afterReply(exchange, health);
      for (let left = exchange.from; left <= exchange.to; left++) {
        row[left] = Math.max(row[left] ?? 0, afterBlow(chances, exchange, left));
      }
    }
    return row;
  }

  // Every round but the last word's costs the hero health, so each row needs only those below it.
  function reach(health: number): void {
    for (let next = Math.max(1, rows.length); next <= health; next++) {
      rows[next] = exchanges.map((choices) => rowFor(next, choices));
    }
  }

  return {
    exits,
    row(health, stage) {
      reach(health);
      return rows[health]?.[stage] ?? fallen;
    },
    after(tactic, { health, creatureHealth, round }) {
      reach(health - 1);
      const exchange = exchanges[stagesOf(matchup).of(round)]?.find(
        (each) => each.tactic === tactic && creatureHealth <= each.to,
      );
      return exchange ? afterBlow(afterReply(exchange, health), exchange, creatureHealth) : 0;
    },
  };
}
