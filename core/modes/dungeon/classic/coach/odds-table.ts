import { damageOf, stepAfter } from '../battle/blows';
import { DIE } from '../../content/campaign';
import { mean, type Matchup, type Threat } from './matchup';

/** From none to a six. */
const GUARDS = DIE + 1;

/** An item in the pack, and the odds once one of it has gone. */
export interface Supply {
  readonly heals: number;
  readonly damage: number;
  readonly after: OddsTable;
}

export interface Prize {
  /** What a win on this much health is worth. It must not fall as the health rises. */
  readonly worth: (hp: number) => number;
  /** A cell that changes by less than this has settled. */
  readonly precision: number;
}

/**
 * The prize to expect with best play from every point of a fight, with one particular pack. Where
 * every win is worth 1, that is the chance of winning.
 *
 * A round lowers the hero's health, or the monster's, or spends an item, or changes nothing but
 * the monster's step. (A drain heals the monster only by hurting the hero.) So cells are filled
 * from the lowest health up, and only the rounds that change nothing need iterating.
 */
export class OddsTable {
  /** The hero is to move, and the monster's guard is down. */
  private readonly heroToMove: Float64Array;
  /** The monster is to move, against a hero who has not defended, and one who has. */
  private readonly open: Float64Array;
  private readonly guarded: Float64Array;
  private readonly steps: number;
  private readonly hpStride: number;
  /** For each step at the pair of healths in hand, what its rounds get from cells already filled. */
  private readonly settled: Record<'open' | 'guarded' | 'supplies' | 'attacks', Float64Array>;
  /** For each guard of the monster's, the chance that an attack changes neither health. */
  private readonly glances: readonly number[];
  /** Cells visited so far: the measure of time for a coach without a clock. */
  work = 0;

  static cellsFor({ maxHp, monster, turns }: Matchup): number {
    return (maxHp + 1) * (monster.hp + 1) * turns.length;
  }

  constructor(
    private readonly matchup: Matchup,
    readonly supplies: readonly Supply[],
    private readonly prize: Prize,
  ) {
    const cells = OddsTable.cellsFor(matchup);
    this.steps = matchup.turns.length;
    this.hpStride = (matchup.monster.hp + 1) * this.steps;
    this.heroToMove = new Float64Array(cells);
    this.open = new Float64Array(cells);
    this.guarded = new Float64Array(cells);
    const perStep = (count = 1): Float64Array => new Float64Array(count * this.steps);
    this.settled = {
      open: perStep(),
      guarded: perStep(),
      supplies: perStep(),
      attacks: perStep(GUARDS),
    };
    const { ap, defense, spikes } = matchup;
    this.glances = Array.from({ length: GUARDS }, (_, guard) =>
      guard > 0 && spikes > 0
        ? 0
        : mean((roll) => Number(damageOf(roll, ap, defense + guard) === 0)),
    );
  }

  /** Says whether it finished within the budget. */
  fill(budget: number): boolean {
    const { maxHp, monster } = this.matchup;
    for (let hp = 1; hp <= maxHp; hp++) {
      for (let monsterHp = 1; monsterHp <= monster.hp; monsterHp++) {
        this.settle(hp, monsterHp);
        this.startFromBelow(hp, monsterHp);
        while (this.sweep(hp, monsterHp) > this.prize.precision)
          if (this.work > budget) return false;
      }
    }
    return true;
  }

  ifAttacking(hp: number, monsterHp: number, step: number, guard: number): number {
    const hpAfter = guard > 0 ? hp - this.matchup.spikes : hp;
    let sum = 0;
    for (let roll = 1; roll <= DIE; roll++) {
      const left = monsterHp - damageOf(roll, this.matchup.ap, this.matchup.defense + guard);
      sum += this.ifOpen(left > 0 ? hpAfter : hp, left, step);
    }
    return sum / DIE;
  }

  ifDefending(hp: number, monsterHp: number, step: number): number {
    return this.guarded[this.cell(hp, monsterHp, step)] ?? 0;
  }

  ifSpending(
    { heals, damage, after }: Supply,
    hp: number,
    monsterHp: number,
    step: number,
  ): number {
    return after.ifOpen(Math.min(this.matchup.maxHp, hp + heals), monsterHp - damage, step);
  }

  private cell(hp: number, monsterHp: number, step: number): number {
    return hp * this.hpStride + monsterHp * this.steps + step;
  }

  private ifOpen(hp: number, monsterHp: number, step: number): number {
    if (monsterHp <= 0) return this.prize.worth(hp);
    return hp <= 0 ? 0 : (this.open[this.cell(hp, monsterHp, step)] ?? 0);
  }

  /** Iterating must start below the answer, and one health point less is a near miss from below. */
  private startFromBelow(hp: number, monsterHp: number): void {
    const from = this.cell(hp - 1, monsterHp, 0);
    const to = this.cell(hp, monsterHp, 0);
    for (let step = 0; step < this.matchup.turns.length; step++) {
      this.heroToMove[to + step] = this.heroToMove[from + step] ?? 0;
      this.open[to + step] = this.open[from + step] ?? 0;
      this.guarded[to + step] = this.guarded[from + step] ?? 0;
    }
  }

  /** The cells of this pair are still 0, so each sum here is just its part that no sweep will change. */
  private settle(hp: number, monsterHp: number): void {
    const { monster, turns } = this.matchup;
    const { open, guarded, supplies, attacks } = this.settled;
    for (let step = 0; step < this.steps; step++) {
      const turn = turns[step];
      if (!turn) continue;
      const next = stepAfter(monster, step, monsterHp);
      open[step] = this.ifStruck(turn.onOpen, turn.drains, hp, monsterHp, step, next);
      guarded[step] = this.ifStruck(turn.onGuarded, turn.drains, hp, monsterHp, step, next);
      let spending = 0;
      for (const supply of this.supplies) {
        spending = Math.max(spending, this.ifSpending(supply, hp, monsterHp, step));
      }
      supplies[step] = spending;
      attacks[step * GUARDS] = this.ifAttacking(hp, monsterHp, step, 0);
      for (let guard = 1; turn.onOpen.defends > 0 && guard <= DIE; guard++) {
        attacks[next * GUARDS + guard] = this.ifAttacking(hp, monsterHp, next, guard);
      }
    }
  }

  /** The hero's best at a step of the pair of healths that begins at `first`. */
  private bestAt(first: number, step: number, guard: number): number {
    const { attacks, supplies } = this.settled;
    const glancing = (this.glances[guard] ?? 0) * (this.open[first + step] ?? 0);
    const attack = (attacks[step * GUARDS + guard] ?? 0) + glancing;
    return Math.max(attack, this.guarded[first + step] ?? 0, supplies[step] ?? 0);
  }

  private ifMonsterDefends(first: number, step: number): number {
    let sum = 0;
    for (let guard = 1; guard <= DIE; guard++) sum += this.bestAt(first, step, guard);
    return sum / DIE;
  }

  private ifStruck(
    threat: Threat,
    drains: boolean,
    hp: number,
    monsterHp: number,
    step: number,
    next: number,
  ): number {
    const { monster } = this.matchup;
    let sum = 0;
    for (const { damage, chance } of threat.wounds) {
      if (damage >= hp) continue;
      const fed = drains ? Math.min(monster.hp, monsterHp + damage) : monsterHp;
      const cell = this.cell(hp - damage, fed, drains ? stepAfter(monster, step, fed) : next);
      sum += chance * (this.heroToMove[cell] ?? 0);
    }
    return sum;
  }

  /** Improves every step at one pair of healths, last step first, and gives the largest change. */
  private sweep(hp: number, monsterHp: number): number {
    const { monster, turns } = this.matchup;
    const first = this.cell(hp, monsterHp, 0);
    let change = 0;
    for (let step = turns.length - 1; step >= 0; step--) {
      const turn = turns[step];
      if (!turn) continue;
      const { onOpen, onGuarded } = turn;
      const cell = first + step;
      const next = stepAfter(monster, step, monsterHp);
      const parried = onOpen.defends && onOpen.defends * this.ifMonsterDefends(first, next);
      const unhurt = this.heroToMove[first + next] ?? 0;
      const open = parried + onOpen.harmless * unhurt + (this.settled.open[step] ?? 0);
      const guarded = parried + onGuarded.harmless * unhurt + (this.settled.guarded[step] ?? 0);
      change = Math.max(change, open - (this.open[cell] ?? 0), guarded - (this.guarded[cell] ?? 0));
      this.open[cell] = open;
      this.guarded[cell] = guarded;
      const best = this.bestAt(first, step, 0);
      change = Math.max(change, best - (this.heroToMove[cell] ?? 0));
      this.heroToMove[cell] = best;
    }
    this.work += turns.length;
    return change;
  }
}
