import { BOSS_HP } from '../classic/roster';
import { MEMBER_HP } from '../content/classes';
import { sumOf, type BattleLog } from './log';

/** For each character, the HP at the start and then after each turn. */
export function hpSeries({ names, turns }: BattleLog, startHp: readonly number[]): number[][] {
  return names.map((_name, index) => {
    let hp = startHp[index] ?? 0;
    const start = hp;
    const later = turns.map(({ ledgers }) => {
      const ledger = ledgers[index];
      return (hp += sumOf(ledger, 'HealingRecieved') - sumOf(ledger, 'DamageReceived'));
    });
    return [start, ...later];
  });
}

/** For each character, whether they lose more HP than a member has, as only a boss can. */
export function likelyBosses(log: BattleLog): boolean[] {
  return hpSeries(log, []).map((changes) => changes.some((change) => change < -MEMBER_HP));
}

/** A log lists its bosses first. */
export function leastBossCount(log: BattleLog): number {
  return Math.max(1, likelyBosses(log).lastIndexOf(true) + 1);
}

/** A log holds no starting HP, so a report of one assumes the standard figures. */
export function standardStartHp(areBosses: readonly boolean[]): number[] {
  return areBosses.map((isBoss) => (isBoss ? BOSS_HP : MEMBER_HP));
}
