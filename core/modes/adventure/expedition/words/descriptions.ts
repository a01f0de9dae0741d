import { sortBy } from 'es-toolkit';
import { capital, joined, withAside, type Text } from '../../../../messages/text';
import type { Habit, Trait } from '../../content/traits';
import {
  isChallenge,
  prizeAt,
  roomAt,
  type Challenge,
  type Creature,
  type Enhancement,
  type World,
} from '../../content/world';
import { keyRoomOf, keyTo } from '../../keys';
import { prizeAtStake } from '../../rules';
import { describeLoss, describePowers } from '../../words/descriptions';
import { THINGS } from '../../words/messages';
import type { Position } from '../position';
import { mealOf } from '../rules';
import { sightOf } from '../sight';
import { TIME } from '../terms';
import { tollWith } from '../toll';
import { CREATURES, KNACK_WORDS, STATUS } from './messages';

// Phrases that an expedition's story, menus, coach and screen all use.

function isHabit(trait: Trait): trait is Habit {
  return trait in CREATURES.habits;
}

/** "birds", or "the quick". */
function describeKind(trait: Trait): Text {
  return isHabit(trait)
    ? CREATURES.those({ habit: CREATURES.traits[trait] })
    : CREATURES.kinds[trait];
}

const AMOUNTS = [
  'luck',
  'first',
  'poison',
  'riposte',
  'charge',
  'aim',
  'mend',
  'rest',
  'daylight',
  'filling',
  'thrown',
] as const;
const TARGETS = ['charms', 'hunts', 'foils'] as const;

/** "+2 damage, foils the quick". */
export function describeWord(word: Enhancement): Text {
  const amounts = { ...word, filling: word.filling && mealOf(word) };
  return joined(
    [
      describePowers({ ...word, luck: undefined }),
      ...AMOUNTS.map((knack) => amounts[knack] && KNACK_WORDS[knack]({ amount: amounts[knack] })),
      ...TARGETS.map(
        (knack) => word[knack] && KNACK_WORDS[knack]({ kind: describeKind(word[knack]) }),
      ),
    ],
    ', ',
  );
}

/** The map also says where to look. */
export function describeKey(world: World, room: number): Text {
  const holder = keyRoomOf(world, room);
  const thing = keyTo(world, room);
  return holder === undefined
    ? thing
    : THINGS.fetchedFrom({ thing, place: roomAt(world, holder).name });
}

const MOST_COMPARED = 2;

/** What having `after` on the sword, in place of `before`, does against the creatures in view that it changes most. */
export function describeChange(
  world: World,
  position: Position,
  before: readonly number[],
  after: readonly number[],
): Text {
  const changes = [...sightOf(world, position)].flatMap(([index, sight]) => {
    const room = roomAt(world, index);
    if (sight === 'glimpsed' || position.done.includes(index) || !isChallenge(room)) return [];
    const cost = (words: readonly number[]): number =>
      Math.round(tollWith(world, words, room.creature));
    return { who: room.creature.name, before: cost(before), after: cost(after) };
  });
  const telling = sortBy(
    changes.filter((change) => change.before !== change.after),
    [(change) => -Math.abs(change.before - change.after)],
  );
  if (telling.length === 0) return changes.length > 0 ? KNACK_WORDS.noDifference : '';
  return joined(
    telling.slice(0, MOST_COMPARED).map((change) => KNACK_WORDS.against(change)),
    '. ',
  );
}

/** What losing would cost: the game, or a word and the time to come round. */
export function describeFall(world: World, room: Challenge, carried: readonly number[]): Text {
  const isSurvived = prizeAtStake(room, carried) !== undefined;
  return joined([
    describeLoss(world, room, carried),
    isSurvived && STATUS.faint({ daylight: TIME.faint }),
  ]);
}

export function describeTraits({ traits = [] }: Creature): Text {
  return joined(
    traits.map((trait) => CREATURES.traits[trait]),
    ', ',
  );
}

/** "the goose (bird, quick)". */
export function describeCreature(creature: Creature): Text {
  return withAside(creature.name, describeTraits(creature));
}

/** "4–9". */
export function describeRange(rolls: readonly number[]): string {
  return [...new Set([Math.min(...rolls), Math.max(...rolls)])].join('–');
}

/** Each of a creature's traits, with what it means for this sword. */
export function notesOn(
  world: World,
  carried: readonly number[],
  { traits = [] }: Creature,
): { name: Text; meaning: Text }[] {
  const words = carried.map((word) => prizeAt(world, word));
  return traits.map((trait) => {
    const by = (knack: (typeof TARGETS)[number]): Text | undefined => {
      const word = words.find((each) => each[knack] === trait);
      return word && CREATURES.by[knack](word);
    };
    const meanings = [
      by('foils') ?? (isHabit(trait) && CREATURES.habits[trait]),
      by('charms'),
      by('hunts'),
    ];
    return { name: capital(CREATURES.traits[trait]), meaning: joined(meanings, '; ') };
  });
}

/** "about 17 health": what beating a creature costs this sword on average, if it is well fought. */
export function describeToll(world: World, carried: readonly number[], creature: Creature): Text {
  return CREATURES.toll({
    amount: Math.round(tollWith(world, carried, creature)),
  });
}
