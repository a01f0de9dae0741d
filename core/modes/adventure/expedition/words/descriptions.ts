import { capital, joined, listOf, withAside, type Text } from '../../../../messages/text';
import type { Habit, Trait } from '../../content/traits';
import {
  isChallenge,
  prizeAt,
  roomAt,
  type Creature,
  type Enhancement,
  type World,
} from '../../content/world';
import { keyRoomOf, keyTo } from '../../keys';
import { describePowers } from '../../words/descriptions';
import { THINGS } from '../../words/messages';
import { bearsOn, matchupOf } from '../matchup';
import type { Position } from '../position';
import { mealOf } from '../rules';
import { sightOf } from '../sight';
import { swordOf } from '../sword';
import { tollOf } from '../toll';
import { CREATURES, KNACK_WORDS } from './messages';

// Phrases that an expedition's story, menus, coach and screen all use.

function isHabit(trait: Trait): trait is Habit {
  return trait in CREATURES.habits;
}

/** "birds", or "the quick". */
export function describeKind(trait: Trait): Text {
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
export const TARGETS = ['charms', 'hunts', 'foils'] as const;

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

function tellsOn({ charms, hunts, foils }: Enhancement, creature: Creature): boolean {
  return [charms, hunts, foils].some((trait) => bearsOn(trait, creature));
}

/** The creatures that the hero knows of, has yet to beat, and could use this word on. */
function markedBy(world: World, position: Position, word: Enhancement): Creature[] {
  return [...sightOf(world, position)].flatMap(([index, sight]) => {
    const room = roomAt(world, index);
    const isAhead = sight !== 'glimpsed' && !position.done.includes(index);
    return isAhead && isChallenge(room) && tellsOn(word, room.creature) ? [room.creature] : [];
  });
}

/** "Good against the goose and the owl". */
export function describeUse(world: World, position: Position, word: Enhancement): Text | undefined {
  const names = markedBy(world, position, word).map(({ name }) => name);
  return names.length > 0 ? KNACK_WORDS.goodAgainst({ creatures: listOf(names) }) : undefined;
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
    amount: Math.round(tollOf(matchupOf(swordOf(world, carried), creature)).mean),
  });
}
