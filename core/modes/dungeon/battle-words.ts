import { supposing } from './battle';
import { swingsOf } from './blows';
import { harmAt, shownMove, type Bout } from './bout';
import { DIE, type Campaign, type MonsterMove } from './campaign';
import type { Position } from './position';

function span(least: number, most: number): string {
  return least === most ? String(most) : `${least} to ${most}`;
}

/** The least and the most that a move can take, before any ward. */
export function harmSpan(bout: Bout, move: MonsterMove, isDefending: boolean): string {
  const harm = (roll: number, guard: number): number =>
    swingsOf(move) * harmAt(bout, move, roll, isDefending ? guard : 0);
  return span(harm(1, DIE), harm(DIE, 1));
}

/** On a hero who defends, to the nearest point. */
function usualHarm(bout: Bout, move: MonsterMove): number {
  let total = 0;
  for (let roll = 1; roll <= DIE; roll++) {
    for (let guard = 1; guard <= DIE; guard++) total += harmAt(bout, move, roll, guard);
  }
  return Math.round((swingsOf(move) * total) / DIE ** 2);
}

/** What the monster's shown move can do, in figures; nothing if it does not strike. */
export function threatInFigures(position: Position, campaign: Campaign): string | undefined {
  const bout = supposing(position, campaign);
  const move = shownMove(bout);
  if (bout.stunned > 0 || swingsOf(move) === 0) return undefined;
  const [open, guarded] = [harmSpan(bout, move, false), harmSpan(bout, move, true)];
  return open === guarded
    ? `${open} damage`
    : `${open} damage, or ${guarded} (usually ${usualHarm(bout, move)}) if you defend`;
}

/** What relics and skills have left on each side. */
export function talliesInWords(bout: Bout): { ofHero: string[]; ofMonster: string[] } {
  const some = (amount: number, words: string): string[] => (amount > 0 ? [words] : []);
  const { ward, might, edge, poison, stunned } = bout;
  return {
    ofHero: [
      ...some(ward, `${ward} ward`),
      ...some(might, `+${might} AP`),
      ...some(edge, `+${edge} next blow`),
    ],
    ofMonster: [...some(poison, `${poison} poison`), ...some(stunned, 'stunned')],
  };
}
