import { capitalised, listed } from '../../../game/words';
import { describePowers } from '../hero';
import type { Position } from '../position';
import { sightOf } from '../sight';
import {
  isChallenge,
  prizeAt,
  roomAt,
  type Creature,
  type Enhancement,
  type World,
} from '../world';
import { bearsOn, matchupOf } from './matchup';
import { HEALS, HIDE, PRICKLES, type Habit, type Trait } from './terms';
import { swordOf } from './sword';
import { tollOf } from './toll';

// Phrases that an expedition's story, menus, coach and screen all use.

const HABIT_MEANINGS: Record<Habit, string> = {
  airborne: 'a charge does it no more harm than a plain blow',
  armoured: `takes ${HIDE} off each of your blows`,
  furious: 'hits half as hard again at half health or less',
  prickly: `adds ${PRICKLES} to its blow unless you parry`,
  quick: 'strikes before you do',
  sly: 'a parry stops only a third of a wallop, and none of a swipe',
  'thick-skinned': 'the last word does half damage',
  touchy: 'the last word does double damage',
};

/** Nothing for a kind of creature, which matters only to words. */
function meaningOf(trait: Trait): string | undefined {
  return (HABIT_MEANINGS as Partial<Record<Trait, string>>)[trait];
}

export function plural(trait: Trait): string {
  return meaningOf(trait) ? `the ${trait}` : `${trait}s`;
}

/** "+2 damage, foils the quick". */
export function describeWord(word: Enhancement): string {
  const { first, poison, riposte, charge, aim, mend, rest, daylight, filling, thrown } = word;
  const { charms, hunts, foils, luck } = word;
  return [
    describePowers({ ...word, luck: undefined }),
    luck && `picks locks at +${luck}% a try`,
    first && `strikes first for ${first}`,
    poison && `poisons for ${poison} a round`,
    riposte && `parrying a wallop does ${riposte} damage`,
    charge && `+${charge} on a charge`,
    aim && `never rolls under ${aim}`,
    mend && `heals ${mend} after a win`,
    rest && `a rest heals ${rest} more`,
    daylight && `+${daylight} daylight at once`,
    filling && `heals ${HEALS.word + filling} when eaten`,
    thrown && `+${thrown} as the last word`,
    charms && `charms ${plural(charms)} to hit a third softer`,
    hunts && `hunts ${plural(hunts)} for +50% damage`,
    foils && `foils ${plural(foils)}`,
  ]
    .filter(Boolean)
    .join(', ');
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
export function describeUse(
  world: World,
  position: Position,
  word: Enhancement,
): string | undefined {
  const names = markedBy(world, position, word).map(({ name }) => name);
  return names.length > 0 ? `Good against ${listed(names)}` : undefined;
}

/** "the goose (bird, quick)". */
export function describeCreature({ name, traits = [] }: Creature): string {
  return traits.length > 0 ? `${name} (${traits.join(', ')})` : name;
}

/** "4–9". */
export function describeRange(rolls: readonly number[]): string {
  return [...new Set([Math.min(...rolls), Math.max(...rolls)])].join('–');
}

/** A chance among a few rolls, which is never so near a certainty as to round to one. */
export function wholePercent(chance: number): string {
  return `${Math.round(100 * chance)}%`;
}

/** Each of a creature's traits, with what it means for this sword. */
export function notesOn(
  world: World,
  carried: readonly number[],
  { traits = [] }: Creature,
): { name: string; meaning: string }[] {
  const words = carried.map((word) => prizeAt(world, word));
  return traits.map((trait) => {
    const by = (knack: 'charms' | 'hunts' | 'foils', verb: string): string | undefined => {
      const word = words.find((each) => each[knack] === trait);
      return word && `${verb} by ${word.word}`;
    };
    const meanings = [
      by('foils', 'foiled') ?? meaningOf(trait),
      by('charms', 'charmed'),
      by('hunts', 'hunted'),
    ];
    return { name: capitalised(trait), meaning: meanings.filter(Boolean).join('; ') };
  });
}

/** "about 17 health": what beating a creature costs this sword on average, if it is well fought. */
export function describeToll(world: World, carried: readonly number[], creature: Creature): string {
  return `about ${Math.round(tollOf(matchupOf(swordOf(world, carried), creature)).mean)} health`;
}
