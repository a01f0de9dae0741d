import type { Comparison, Habit } from '../../../../study/coach';
import { actionOf, GO_IN, PURCHASES } from '../commands';
import type { Position } from '../position';
export const GAUNTLET_HABITS = {
  greedy: {
    name: 'Staying for one troll too many',
    advice:
      'Before each troll, ask whether its gold is worth all that you hold. When you are low on health, or hold enough, run before you strike.',
  },
  timid: {
    name: 'Running too soon',
    advice:
      'Divide what you owe by the nights left, and stay until you hold that much. The further behind you are, the more you have to risk.',
  },
  unguarded: {
    name: 'Striking when a parry would do more',
    advice:
      'A parry that holds both spares you and hurts the troll. Count its faces beside those of your blows, most of all against a large attack.',
  },
  cautious: {
    name: 'Parrying when you should strike',
    advice:
      'A parry that fails deals nothing. Keep it for an attack that you cannot afford to take, and otherwise hit.',
  },
  wild: {
    name: 'Swinging when a jab would do',
    advice: 'When the troll is nearly down, or a miss would hurt, jab: it always lands.',
  },
  feeble: {
    name: 'Jabbing at a troll that needs a swing',
    advice: 'When jabs would take several rounds, swing: every round costs health.',
  },
  spendthrift: {
    name: 'Buying the wrong thing',
    advice:
      'A ware must win back its price in the nights that are left. Buy early, and for the trolls that are coming.',
  },
  miserly: {
    name: 'Walking past the pedlar',
    advice: 'While several nights are left, a good ware earns more than it costs.',
  },
} satisfies Record<string, Habit>;

export function habitIn(
  { phase }: Position,
  { played, best }: Comparison,
): keyof typeof GAUNTLET_HABITS {
  if (phase === 'camp')
    return PURCHASES.includes(played.move)
      ? 'spendthrift'
      : PURCHASES.includes(best.move)
        ? 'miserly'
        : played.move === GO_IN.move
          ? 'greedy'
          : 'timid';
  const ours = actionOf(played.move);
  const better = actionOf(best.move);
  if (better === 'run') return 'greedy';
  if (ours === 'run') return 'timid';
  if (better === 'parry') return 'unguarded';
  if (ours === 'parry') return 'cautious';
  return ours === 'swing' ? 'wild' : 'feeble';
}
