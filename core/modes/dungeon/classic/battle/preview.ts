import { range } from 'es-toolkit';
import { previewOfLosses, type Preview } from '../../../../game/preview';
import type { Move } from '../../../../game/setup';
import { itemOf } from '../../content/atlas';
import { DIE, type Campaign } from '../../content/campaign';
import { toEvent } from '../moves';
import type { Position } from '../position';
import { supposing, takesNoTurn } from './battle';
import * as rules from './bout';
import { hasDiceLeft, takeDie } from './hand';
import type { Bout } from './state';

const FACES = range(1, DIE + 1);

/** Plays the action and the monster's answer: on the dice that are shown, or else on every pair of faces. While a die is left the answer only may come. */
export function previewOf(position: Position, campaign: Campaign, move: Move): Preview | undefined {
  const event = toEvent(move);
  if (!event || position.phase !== 'fighting') return undefined;
  const before = supposing(position, campaign);
  const after = (ours: number, theirs: number, toss: boolean, isAnswered = true): Bout => {
    let face = ours;
    const bout = { ...before, log: undefined, dice: { roll: () => face, toss: () => toss } };
    const isFree = event.type === 'use' && takesNoTurn(position, event.item, campaign);
    if (!isFree) takeDie(bout);
    if (event.type === 'attack') rules.strike(bout);
    if (event.type === 'defend') rules.defend(bout);
    if (event.type === 'use') rules.useItem(bout, itemOf(campaign, event.item));
    face = theirs;
    if (event.type === 'flee') rules.partingBlow(bout);
    else if (!isFree && !rules.isOver(bout) && (isAnswered || !hasDiceLeft(bout)))
      rules.monsterTurn(bout);
    return bout;
  };
  const ends =
    before.hand.length > 0
      ? [after(1, 1, true), after(1, 1, true, false)]
      : FACES.flatMap((ours) =>
          FACES.flatMap((theirs) => [true, false].map((toss) => after(ours, theirs, toss))),
        );
  return previewOfLosses(
    ends.map(({ hp }) => before.hp - hp),
    ends.map(({ monsterHp }) => before.monsterHp - monsterHp),
  );
}
