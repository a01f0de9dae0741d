import { compact, without } from 'es-toolkit';
import type { Offer, Parsed } from '../../../game/ruleset';
import { folded } from '../../../game/words';
import { plain } from '../../../messages/grammar';
import { capital, joined, type Text } from '../../../messages/text';
import { prizeAt, roomAt, roomOfType, wordsAt, type World } from '../content/world';
import { goalsOf, isOpen, wantsOf } from '../goal';
import { chanceToOpen, strengthOf } from '../hero';
import { finished, givesTrifle } from '../rules';
import { answerOffer, laughOffer, menuOf, offer, wayOffers } from '../words/menu';
import { ACTIONS, THINGS } from '../words/messages';
import { parseAmong } from '../words/typing';
import { forecast, matchupAt, tacticsIn } from './combat';
import { leavesTooLate, mostDaylightAt } from './errand';
import { floorAfter } from './matchup';
import { isOver, isPicking, type ExpeditionSetup, type Position } from './position';
import { canBash, canRest, eatTrifle, rest, wantsTrifle } from './rules';
import { sightOf } from './sight';
import { BASH_HURTS, HEALS, TIME, type Tactic } from './terms';
import {
  describeChange,
  describeCreature,
  describeFall,
  describeKey,
  describeRange,
  describeToll,
  describeWord,
} from './words/descriptions';
import { CHOICES } from './words/messages';

/** The terminal keeps Q for leaving, and the window M for the map. */
const FREE_LETTER = /[a-ln-pr-z]/g;
const SYNONYMS = { throw: 'h', word: 'h', force: 'b', tea: 'r' };

function tacticOffer(world: World, position: Position, tactic: Tactic): Offer<Text> {
  const { dealt, taken, fells, falls } = forecast(world, position, tactic);
  const thrown = tactic === 'throw' ? position.carried.at(-1) : undefined;
  const price =
    thrown === undefined
      ? CHOICES.take({ range: describeRange(taken) })
      : CHOICES.lose(prizeAt(world, thrown));
  // A creature that is sure to fall gets no blow in, unless it is quick.
  const isFree = fells === 1 && tactic !== 'throw' && !matchupAt(world, position).isQuick;
  // A chance among a few rolls is never so near a certainty as to round to one.
  const details = [
    joined([CHOICES.deal({ range: describeRange(dealt) }), !isFree && price], ', '),
    fells > 0 && CHOICES.wins({ chance: Math.round(100 * fells) }),
    floorAfter(position.round) > 0 &&
      Math.max(...dealt) >= position.creatureHealth &&
      CHOICES.proud,
    falls > 0 && CHOICES.falls({ chance: Math.round(100 * falls) }),
  ];
  return offer(CHOICES.tactics[tactic], joined(details, '. '));
}

/** One offer for each word, chosen by its number or by the first of its letters that is still free. */
function pickOffers(world: World, position: Position): Offer<Text>[] {
  const isEating = position.phase === 'crowded';
  const { carried } = position;
  const used = new Set<string>();
  return (isEating ? position.carried : wordsAt(world, position.room)).map((index, place) => {
    const prize = prizeAt(world, index);
    const move = String(place + 1);
    const letter = prize.word
      .toLowerCase()
      .match(FREE_LETTER)
      ?.find((each) => !used.has(each));
    if (letter) used.add(letter);
    return {
      move,
      label: isEating ? CHOICES.eat(prize) : prize.word,
      detail: joined(
        [
          capital(describeWord(prize)),
          describeChange(
            world,
            position,
            carried,
            isEating ? without(carried, index) : [...carried, index],
          ),
        ],
        '. ',
      ),
      keys: letter ? [letter, move] : [move],
    };
  });
}

/** What can be seen of a room from next door. */
export function describeAhead(world: World, position: Position, index: number): Text {
  const { done, won, carried } = position;
  const room = roomAt(world, index);
  if (done.includes(index)) return room.name;
  switch (room.type) {
    case 'path':
      return room.name;
    case 'chest':
      return CHOICES.ahead.chest({ chance: chanceToOpen(room, strengthOf(world, carried)) });
    case 'puzzle':
      return CHOICES.ahead.puzzle;
    case 'joker':
      return CHOICES.ahead.joker({ who: describeCreature(room.creature) });
    case 'fight':
      return CHOICES.ahead.fight({
        toll: describeToll(world, carried, room.creature),
        who: describeCreature(room.creature),
      });
    case 'goal':
      return isOpen(world, room, won, done) ? CHOICES.ahead.openGoal : CHOICES.ahead.shutGoal;
  }
}

/** The last move after which the game could be won says so first. */
function warned(detail: Text, isLate: boolean, warning: Text = CHOICES.tooLate): Text {
  return isLate ? joined([warning, detail], '. ') : detail;
}

function wantsAnyFight(world: World, { won, done }: Position): boolean {
  return goalsOf(world).some(({ goal }) => {
    const { challenges, rooms } = wantsOf(world, goal, won, done);
    return challenges > rooms.length;
  });
}

function roomOffers(world: World, position: Position): Offer<Text>[] {
  const { room, carried } = position;
  const isLateOnceDone = (daylight: number): boolean =>
    leavesTooLate(
      world,
      finished(position),
      daylight - (position.phase === 'atJoker' ? 0 : mostDaylightAt(world, room)),
    );
  switch (position.phase) {
    case 'atChest': {
      const chance = chanceToOpen(roomOfType(world, room, 'chest'), strengthOf(world, carried));
      const price = { amount: BASH_HURTS, daylight: TIME.try };
      const terms = joined([ACTIONS.chance({ chance }), CHOICES.forDaylight(price)], ', ');
      return compact([
        offer(
          ACTIONS.labels.Open,
          isLateOnceDone(TIME.try)
            ? warned(terms, true)
            : warned(
                terms,
                chance < 100 && leavesTooLate(world, position, TIME.try),
                CHOICES.tooLateIfStuck,
              ),
        ),
        canBash(position) &&
          offer(CHOICES.bash, warned(CHOICES.sure(price), isLateOnceDone(TIME.try))),
      ]);
    }
    case 'atPuzzle':
      return [
        answerOffer(
          warned(
            CHOICES.guess({ daylight: TIME.guess }),
            leavesTooLate(world, position, TIME.guess),
            CHOICES.tooLateIfStuck,
          ),
        ),
      ];
    case 'atJoker': {
      const joker = roomOfType(world, room, 'joker');
      const gift = givesTrifle(joker) ? CHOICES.trifle({ amount: HEALS.trifle }) : CHOICES.hint;
      const fight = CHOICES.fight({ toll: describeToll(world, carried, joker.creature) });
      return [
        laughOffer(
          world,
          position,
          warned(
            joined([gift, wantsAnyFight(world, position) && CHOICES.givesUp], '. '),
            isLateOnceDone(0),
          ),
        ),
        offer(ACTIONS.labels.Insult, joined([fight, describeFall(world, joker, carried)])),
      ];
    }
    default:
      return [];
  }
}

function healingOffers(world: World, position: Position): Offer<Text>[] {
  const gainBy = (rule: typeof rest): Text =>
    THINGS.powers.health({ amount: rule(world, position).position.health - position.health });
  const held = ACTIONS.youHave({ trifles: THINGS.trifles({ count: position.trifles }) });
  return compact([
    wantsTrifle(world, position) &&
      offer(ACTIONS.labels.Trifle, joined([gainBy(eatTrifle), held], '. ')),
    canRest(world, position) &&
      offer(
        CHOICES.rest,
        warned(
          joined([gainBy(rest), CHOICES.forDaylight({ daylight: TIME.rest })], ', '),
          leavesTooLate(world, position, TIME.rest),
        ),
      ),
  ]);
}

export function offersIn(world: World, position: Position): Offer<Text>[] {
  if (isOver(position)) return [];
  if (isPicking(position)) return pickOffers(world, position);
  if (position.phase === 'fighting') {
    return [
      ...tacticsIn(position).map((tactic) => tacticOffer(world, position, tactic)),
      offer(
        ACTIONS.labels.Abandon,
        warned(
          CHOICES.abandon({ daylight: TIME.abandon }),
          leavesTooLate(world, position, TIME.abandon, position.from),
        ),
      ),
    ];
  }
  return [
    ...roomOffers(world, position),
    ...wayOffers(world, position, {
      keyTo: (to) => describeKey(world, to),
      ahead: (to) =>
        warned(describeAhead(world, position, to), leavesTooLate(world, position, TIME.step, to)),
    }),
    ...healingOffers(world, position),
  ];
}

export function parse(line: string, position: Position, setup: ExpeditionSetup): Parsed {
  const offered = offersIn(setup.content, position);
  if (!isPicking(position)) {
    return parseAmong(line, position, setup, {
      offered,
      sight: sightOf(setup.content, position),
      synonyms: SYNONYMS,
    });
  }
  // A word is picked by its letter, its number or itself, with or without the verb.
  const bare = (text: string): string => folded(text).replace(/^(take|eat) /, '');
  const chosen =
    offered.find(({ keys }) => keys?.includes(folded(line))) ??
    offered.find(({ label }) => bare(plain(label)) === bare(line));
  return chosen
    ? { move: chosen.move }
    : { refusal: ACTIONS.chooseFrom({ menu: menuOf(offered, setup) }) };
}
