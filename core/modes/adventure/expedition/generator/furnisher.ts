import type { Dice } from '../../../../game/random';
import type { Plot } from '../../generator/layout';
import { deck, fightAt, site } from '../../generator/placing';
import { stock as classicStock } from '../../generator/stock';
import { rollSums } from '../../generator/sums';
import type { Enhancement, Room, RoomOf } from '../../content/world';
import { mightFor, type Grade } from './might';
import { stock, type Quest, type Region } from './stock';

export type Filling = 'path' | 'chest' | 'puzzle' | 'joker' | 'fight';

/** Deals rooms from the stock, and never the same thing twice. */
export function furnisher(
  dice: Dice,
  regions: readonly Region[],
  owned: readonly Enhancement[] = [],
) {
  const { words, jokers, puzzles } = stock();
  const unowned = (list: Enhancement[]): Enhancement[] =>
    list.filter(({ word }) => !owned.some((own) => own.word === word));
  const nextPlain = deck(dice, unowned(words.plain));
  const nextWord = { plain: nextPlain, fine: deck(dice, unowned(words.fine), nextPlain) };
  const nextJoker = deck(dice, jokers);
  // The rules speak of a creature's rhythm, which would give that spelling away.
  const borrowed = classicStock().puzzles.filter(({ answer }) => !answer.includes('rhythm'));
  const nextPuzzle = deck(dice, [...puzzles, ...borrowed, ...rollSums(dice)]);
  const elsewhere = stock().regions.filter((region) => !regions.includes(region));
  const stray = deck(
    dice,
    elsewhere.flatMap(({ creatures }) => creatures),
  );
  const spareChest = deck(dice, classicStock().chests);
  const decks = new Map(
    regions.map((region) => [
      region,
      {
        place: deck(dice, region.places),
        chest: deck(dice, region.chests, spareChest),
        creature: deck(dice, region.creatures, stray),
      },
    ]),
  );

  const reward = (kind: 'plain' | 'fine') => ({ prize: nextWord[kind](), or: nextWord[kind]() });

  function furnish(plot: Plot, type: Filling, region: Region, grade: Grade): Room {
    const next = decks.get(region);
    if (!next) throw new RangeError(`${region.name} is not on this map.`);
    const place = next.place();
    const spot = { ...site(plot, place), region: region.name };
    switch (type) {
      case 'path':
        return { ...spot, type };
      case 'chest':
        return {
          ...spot,
          type,
          chest: next.chest(),
          chance: 5 * dice.between(4, 12),
          ...reward('plain'),
        };
      case 'puzzle':
        return { ...spot, type, ...nextPuzzle(), ...reward('plain') };
      case 'joker': {
        const { joke, pleased, insult, ...joker } = nextJoker();
        const creature = { ...joker, ...mightFor(joker, grade) };
        return {
          ...spot,
          type,
          joke,
          pleased,
          insult,
          creature,
          stakes: 'enhancement',
          ...reward('fine'),
        };
      }
      case 'fight': {
        const fighter = next.creature();
        const fight = fightAt(plot, place, fighter, mightFor(fighter, grade));
        const stakes = dice.chance(1, 4) ? 'game' : 'enhancement';
        return { ...fight, region: region.name, stakes, ...reward('plain') };
      }
    }
  }

  /** One of the quest's own creatures. */
  function lair(
    plot: Plot,
    { place, ...foe }: Quest['foes'][number],
    grade: Grade,
  ): RoomOf<'fight'> {
    return {
      ...fightAt(plot, place, foe, mightFor(foe, grade)),
      stakes: 'game',
      ...reward('fine'),
    };
  }

  return { furnish, lair };
}
