import type { Move, Offer } from '../../../game/mode';
import { capitalised, counted } from '../../../game/words';
import { isOpen, isStranded } from '../goal';
import { chanceToOpen, strengthOf } from '../hero';
import { isLocked } from '../keys';
import { exitsOf } from '../map';
import { offer, wordOffers } from '../menu';
import type { Position } from '../position';
import { eat, givesTrifle } from '../rules';
import { describeLoss } from '../wording';
import { prizeAt, roomAt, roomOfType, wordsAt, type World } from '../world';
import { forecast, matchupAt, tacticsIn } from './combat';
import { canBash, canRest, rest } from './rules';
import { BASH_HURTS, HEALS, TIME, type Tactic } from './terms';
import {
  describeCreature,
  describeRange,
  describeToll,
  describeUse,
  describeWord,
  wholePercent,
} from './wording';

const TACTIC_LABELS: Record<Tactic, string> = {
  fight: 'Fight',
  charge: 'Charge',
  parry: 'Parry',
  throw: 'Have the last word',
};

export function moveOf(tactic: Tactic): Move {
  return offer(TACTIC_LABELS[tactic]).move;
}

function tacticOffer(world: World, position: Position, tactic: Tactic): Offer {
  const { dealt, taken, fells, falls } = forecast(world, position, tactic);
  const thrown = tactic === 'throw' ? position.carried.at(-1) : undefined;
  const price =
    thrown === undefined ? `take ${describeRange(taken)}` : `lose ${prizeAt(world, thrown).word}`;
  const details = [
    // A creature that is sure to fall gets no blow in, unless it is quick.
    fells === 1 && tactic !== 'throw' && !matchupAt(world, position).isQuick
      ? `Deal ${describeRange(dealt)}`
      : `Deal ${describeRange(dealt)}, ${price}`,
    fells > 0 && `Wins ${wholePercent(fells)}`,
    falls > 0 && `You fall ${wholePercent(falls)}`,
  ];
  return offer(TACTIC_LABELS[tactic], details.filter(Boolean).join('. '));
}

function pickOffers(
  world: World,
  position: Position,
  words: readonly number[],
  verb?: string,
): Offer[] {
  const described = words.map((index) => {
    const word = prizeAt(world, index);
    const details = [capitalised(describeWord(word)), describeUse(world, position, word)];
    return { word: word.word, detail: details.filter(Boolean).join('. ') };
  });
  return wordOffers(described, verb);
}

/** What can be seen of a room from next door. */
export function describeAhead(world: World, position: Position, index: number): string {
  const { done, won, carried } = position;
  const room = roomAt(world, index);
  if (done.includes(index)) return room.name;
  switch (room.type) {
    case 'path':
      return room.name;
    case 'chest':
      return `Chest, ${chanceToOpen(room, strengthOf(world, carried))}% a try`;
    case 'puzzle':
      return 'Puzzle';
    case 'joker':
      return `Joker: ${describeCreature(room.creature)}`;
    case 'fight':
      return `Fight: lose ${describeToll(world, carried, room.creature)} to ${describeCreature(room.creature)}`;
    case 'goal':
      return isOpen(world, room, won, done) ? 'Goal, open' : 'Goal, shut';
  }
}

/** The usual offers, in an expedition's terms. */
function repriced(world: World, position: Position, usual: Offer): Offer[] {
  const { room, done, health, trifles } = position;
  const priced = (detail: string): Offer => ({ ...usual, detail });
  const exit = exitsOf(world, room).find(({ direction }) => capitalised(direction) === usual.label);
  if (exit && isLocked(world, exit.to, done)) return [usual];
  if (exit) return [priced(describeAhead(world, position, exit.to))];
  if (usual.freeText) return [priced(`A wrong guess costs ${TIME.guess} daylight`)];
  switch (usual.move) {
    case 'f':
      return tacticsIn(position).map((tactic) => tacticOffer(world, position, tactic));
    case 'a':
      return [priced(`${TIME.abandon} daylight, and it recovers`)];
    case 'o': {
      const bash = offer('Bash', `Sure, for ${BASH_HURTS} health and ${TIME.try} daylight`);
      return [
        priced(`${usual.detail ?? ''}, for ${TIME.try} daylight`),
        ...(canBash(position) ? [bash] : []),
      ];
    }
    case 'l': {
      if (isStranded(world, { ...position, done: [...done, room] })) return [usual];
      const isTrifle = givesTrifle(roomOfType(world, room, 'joker'));
      return [priced(isTrifle ? `A trifle, worth ${HEALS.trifle} health` : 'A hint')];
    }
    case 'i': {
      const joker = roomOfType(world, room, 'joker');
      const toll = describeToll(world, position.carried, joker.creature);
      return [priced(`A fight, for ${toll}. ${describeLoss(world, joker, position.carried)}`)];
    }
    case 't': {
      const gain = eat(world, position).position.health - health;
      return [priced(`+${gain} health. You have ${counted(trifles, 'trifle')}`)];
    }
    default:
      return [usual];
  }
}

export function expeditionOffers(
  world: World,
  position: Position,
  usual: readonly Offer[],
): Offer[] {
  const { phase, room, carried, health } = position;
  if (phase === 'choosing') return pickOffers(world, position, wordsAt(world, room));
  if (phase === 'crowded') return pickOffers(world, position, carried, 'Eat');
  const offered = usual.flatMap((each) => repriced(world, position, each));
  if (phase === 'fighting' || !canRest(world, position)) return offered;
  const gain = rest(world, position).position.health - health;
  return [...offered, offer('Rest', `+${gain} health, for ${TIME.rest} daylight`)];
}
