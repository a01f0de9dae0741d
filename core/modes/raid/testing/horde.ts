import { LIMITS, type Scenario } from '../content/scenario';

/** A hundred a side, who last for many turns. Each boss takes its lines' receivers from `aims` in turn. */
export function horde(lines: number, aims: readonly ('target' | 'all')[]): Scenario {
  const side = [...Array(LIMITS.side).keys()];
  const member = { className: 'Paladin', attack: 9, defense: 2, heal: 8 };
  const boss = { attack: 4, defense: 0, heal: 0, mana: 0, multiAttack: 3 };
  return {
    title: 'The Horde',
    story: '',
    classes: [{ name: 'Paladin', hp: 50_000, mana: 100, cap: 20 }],
    party: side.map((at) => ({ ...member, name: `Member ${at}` })),
    bosses: side.map((at) => ({ ...boss, name: `Boss ${at}` })),
    bossScript: Array.from({ length: lines }, (_, at) => ({
      actor: `Boss ${at % LIMITS.side}`,
      verb: 'attack',
      whom: aims[Math.floor(at / LIMITS.side) % aims.length] ?? 'target',
    })),
  };
}
