import type { Comparison, Habit } from '../../../../study/coach';
import { isTooLate } from '../foresight';
import { toAction } from '../moves';
import type { Position } from '../position';
import { fighterAt, type Roster, type Seat } from '../roster';
export const RAID_HABITS = {
  split: {
    name: 'Splitting damage between bosses',
    advice: 'A wounded boss hits as hard as a whole one. Finish one before you start on the next.',
  },
  order: {
    name: 'Starting on the wrong boss',
    advice:
      'Bring down first whoever would do the most harm for the blows that they take, who may not be the weakest.',
  },
  fallen: {
    name: 'Aiming at the fallen',
    advice:
      'An action on somebody who is dead does nothing. See who is standing before you choose.',
  },
  exposed: {
    name: 'Leaving a boss on someone who cannot take it',
    advice:
      'Before you attack, read where the next blows will land. Taunt whoever is about to fell somebody.',
  },
  lateHeal: {
    name: 'Healing too late, or the wrong patient',
    advice: 'Heal whoever would not live through the next turn, and whose blows you need.',
  },
  fussing: {
    name: 'Healing or taunting when nobody needs it',
    advice:
      'Every turn without a blow makes the battle longer. If everybody will live through the next turn, attack.',
  },
  hasty: {
    name: 'Striking at the wrong moment',
    advice:
      'Read what a boss does when wounded, or when its friend falls, before you bring that about.',
  },
} satisfies Record<string, Habit>;

export function habitIn(
  { battle }: Position,
  roster: Roster,
  { played, best }: Comparison,
): keyof typeof RAID_HABITS | undefined {
  const [ours, better] = [played, best].map(({ move }) => toAction(move));
  if (typeof ours !== 'object' || typeof better !== 'object') return undefined;
  const isBoss = (whom: Seat | 'target'): boolean =>
    whom === 'target' || fighterAt(roster, whom).isBoss;
  const isWounded = (whom: Seat | 'target'): boolean =>
    whom !== 'target' && (battle.hp[whom] ?? 0) < fighterAt(roster, whom).maxHp;
  if (isTooLate(ours, battle)) return 'fallen';
  if (better.verb === 'heal') return 'lateHeal';
  if (better.verb === 'defend')
    return isBoss(better.whom) ? 'exposed' : ours.verb === 'attack' ? 'hasty' : 'fussing';
  if (ours.verb !== 'attack') return 'fussing';
  if (!isBoss(ours.whom)) return undefined;
  return isWounded(better.whom) ? 'split' : 'order';
}
