import { compact, isEqual } from 'es-toolkit';
import { joined, type Text } from '../../../../messages/text';
import { DIE, type Campaign, type MonsterMove } from '../../content/campaign';
import { supposing } from '../battle/battle';
import { swingsOf } from '../battle/blows';
import { harmAt, isReeling, shownMove } from '../battle/bout';
import type { Bout } from '../battle/state';
import type { Position } from '../position';
import { ACTIONS, SCREEN, STATUS, TERMS } from './messages';
import { signed } from './power-words';

export function span(least: number, most: number): Text {
  return least === most ? String(most) : ACTIONS.span({ least, most });
}

/** The least and the most that a move can take, before any ward. */
export function harmSpan(bout: Bout, move: MonsterMove, isDefending: boolean): Text {
  const harm = (roll: number, guard: number): number =>
    swingsOf(move) * harmAt(bout, move, roll, isDefending ? guard : 0);
  if (bout.foeDie > 0)
    return String(swingsOf(move) * harmAt(bout, move, bout.foeDie, bout.heroGuard));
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
export function threatInFigures(position: Position, campaign: Campaign): Text | undefined {
  const bout = supposing(position, campaign);
  const move = shownMove(bout);
  if (isReeling(bout) || swingsOf(move) === 0) return undefined;
  const open = harmSpan(bout, move, false);
  const guarded = harmSpan(bout, move, true);
  return isEqual(open, guarded)
    ? ACTIONS.damage({ span: open })
    : STATUS.threat({ open, guarded, usual: usualHarm(bout, move) });
}

/** What relics and skills have left on each side. */
export function talliesInWords(bout: Bout): { ofHero: Text[]; ofMonster: Text[] } {
  const { ward, might, edge, poison, stunned, wary } = bout;
  return {
    ofHero: compact([
      ward > 0 && STATUS.ward({ amount: ward }),
      might > 0 && signed(might, 'AP'),
      edge > 0 && STATUS.edge({ amount: edge }),
    ]),
    ofMonster: compact([
      poison > 0 && STATUS.poison({ amount: poison }),
      stunned > 0 && STATUS.stunned,
      wary > 0 && ACTIONS.wary,
    ]),
  };
}

export function movesInWords(moves: readonly MonsterMove[]): Text {
  return joined(
    moves.map((move) => TERMS.moves[move]),
    ', ',
  );
}

/** A second phase that is still to come. */
export function woundedInWords({ step, sides: { monster } }: Bout): Text | undefined {
  const { wounded, pattern } = monster;
  return wounded && step < pattern.length
    ? SCREEN.wounded({ amount: wounded.hp, moves: movesInWords(wounded.pattern) })
    : undefined;
}

/** "Spend your 5, then your 2". */
export function diceInWords({ hand, spent }: Bout): Text {
  const [die = 0, ...later] = hand.slice(spent);
  return joined(
    [STATUS.spend({ die }), ...later.map((next) => STATUS.thenSpend({ die: next }))],
    ', ',
  );
}
