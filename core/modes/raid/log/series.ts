import { MEMBER_HP } from '../classes';
import { BOSS_HP } from '../roster';
import { sumOf, type BattleLog, type List } from './log';

/** For each character, one list's sum in each turn. */
export function listSeries({ names, turns }: BattleLog, list: List): number[][] {
  return names.map((_name, index) => turns.map(({ ledgers }) => sumOf(ledgers[index], list)));
}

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

/** A log lists its bosses first, and only a boss can lose more HP than a member has. */
export function leastBossCount(log: BattleLog): number {
  const outlasts = (changes: number[]): boolean => changes.some((change) => change < -MEMBER_HP);
  return Math.max(1, hpSeries(log, []).findLastIndex(outlasts) + 1);
}

/** A log holds no starting HP, so a report of one assumes the standard figures. */
export function standardStartHp({ names }: BattleLog, bossCount: number): number[] {
  return names.map((_name, index) => (index < bossCount ? BOSS_HP : MEMBER_HP));
}
