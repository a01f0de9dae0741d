import { seedRandom, takeDice, type Dice } from '../../../../game/random';
import { counted } from '../../../../game/words';
import { worldSchema, type Enhancement, type Room, type World } from '../../content/world';
import { strengthWith, type Strength } from '../../hero';
import type { Size } from '../../position';
import { keeperFor, matchFor, rollAmount, type Source } from './difficulty';
import { layOut, type Extent, type Plot } from '../../generator/layout';
import { deck, fightAt, site } from '../../generator/placing';
import { stock, type Stock } from '../../generator/stock';
import { rollSums } from '../../generator/sums';

type Filling = Source | 'path';

/** The counts leave out the start, the goal and its keeper. */
const PLANS: Record<Size, Extent & { fillings: Record<Filling, number> }> = {
  small: {
    rooms: 12,
    rows: 3,
    columns: 5,
    loops: 1,
    fillings: { path: 1, chest: 2, puzzle: 2, joker: 2, fight: 2 },
  },
  medium: {
    rooms: 25,
    rows: 5,
    columns: 7,
    loops: 3,
    fillings: { path: 6, chest: 4, puzzle: 3, joker: 4, fight: 5 },
  },
  large: {
    rooms: 60,
    rows: 7,
    columns: 11,
    loops: 8,
    fillings: { path: 20, chest: 9, puzzle: 8, joker: 8, fight: 12 },
  },
};

const HERO = { health: 30, damage: 5 };

/** For plots in order of distance. The three beside the start hold a prize to be had, and no fight. */
function rollFillings(dice: Dice, counts: Record<Filling, number>): Filling[] {
  const rest = {
    ...counts,
    chest: counts.chest - 1,
    joker: counts.joker - 1,
    path: counts.path - 1,
  };
  const later = Object.entries(rest).flatMap(([filling, count]) =>
    Array<Filling>(count).fill(filling as Filling),
  );
  return ['path', ...dice.shuffle<Filling>(['chest', 'joker', 'path']), ...dice.shuffle(later)];
}

/** Fills the plots one by one, from the start outwards. */
function furnisher(dice: Dice, supply: Stock) {
  const nextPlace = deck(dice, supply.places);
  const nextChest = deck(dice, supply.chests);
  const nextPuzzle = deck(dice, [...supply.puzzles, ...rollSums(dice)]);
  const nextJoker = deck(dice, supply.jokers);
  const nextFighter = deck(dice, supply.fighters);
  const nextPrize = deck(dice, supply.prizes);
  const placed: { prize: Enhancement; distance: number; source: Source }[] = [];

  function prizeFor({ distance }: Plot, source: Source): Enhancement {
    const [word, power, text] = nextPrize();
    const prize = { word, text, [power]: rollAmount(dice, power, source) };
    placed.push({ prize, distance, source });
    return prize;
  }

  /**
   * A hero with every prize nearer the start, bar those from `forgone`. Matching creatures to them
   * keeps a world winnable, and leaving out the jokers keeps it so for a player who laughs.
   */
  function heroAt(plot: Plot, forgone?: Source): Strength {
    const held = placed.filter(
      ({ distance, source }) => distance < plot.distance && source !== forgone,
    );
    return strengthWith(
      HERO,
      held.map(({ prize }) => prize),
    );
  }

  function furnish(plot: Plot, type: Filling): Room {
    const place = nextPlace();
    switch (type) {
      case 'path':
        return { ...site(plot, place), type };
      case 'chest': {
        const chance = 5 * dice.between(4, 9);
        return {
          ...site(plot, place),
          type,
          chest: nextChest(),
          chance,
          prize: prizeFor(plot, type),
        };
      }
      case 'puzzle':
        return { ...site(plot, place), type, ...nextPuzzle(), prize: prizeFor(plot, type) };
      case 'joker': {
        const { joke, pleased, insult, ...joker } = nextJoker();
        const creature = { ...joker, ...matchFor(heroAt(plot, 'joker'), dice.between(70, 95)) };
        const prize = prizeFor(plot, type);
        return {
          ...site(plot, place),
          type,
          joke,
          pleased,
          insult,
          creature,
          stakes: 'enhancement',
          prize,
        };
      }
      case 'fight': {
        const might = matchFor(heroAt(plot, 'joker'), dice.between(60, 95));
        const stakes = dice.chance(1, 3) ? 'game' : 'enhancement';
        return {
          ...fightAt(plot, place, nextFighter(), might),
          stakes,
          prize: prizeFor(plot, type),
        };
      }
    }
  }

  return { furnish, heroAt, prizeFor };
}

/** Every other joker marks a place on the map in place of a trifle: first the goal, then prizes. */
function withHints(dice: Dice, rooms: Room[]): Room[] {
  const goals = rooms.filter(({ type }) => type === 'goal');
  const finds = rooms.filter(({ type }) => type === 'chest' || type === 'puzzle').slice(1);
  const secrets = [...goals, ...dice.shuffle(finds)];
  const tellers = rooms
    .filter(({ type }) => type === 'joker')
    .filter((_room, nth) => nth % 2 === 0);
  return rooms.map((room) => {
    const secret = secrets[tellers.indexOf(room)];
    if (!secret) return room;
    const hint =
      secret.type === 'goal'
        ? `“You'll be wanting ${secret.name}. Pick up all you can first: it is guarded.”`
        : `“There's something worth having at ${secret.name}, and nobody to fight for it.”`;
    return { ...room, hint, reveals: secret.name };
  });
}

/** The same seed and size give the same world in every release. */
export function generateWorld(seed: string, size: Size): World {
  // Not the dice of play, or the lie of the land would foretell the rolls.
  const dice = takeDice(seedRandom(`world:${size}:${seed}`));
  const plan = PLANS[size];
  const { title, intro, lair, keeper, goal, shut, ending } = dice.pick(stock().quests);
  const { furnish, heroAt, prizeFor } = furnisher(dice, stock());
  const fillings = rollFillings(dice, plan.fillings);
  // Never more than the fights can supply, so that laughing at every joker is safe.
  const challenges = Math.ceil(plan.fillings.fight / 2) + 1;

  const rooms = layOut(dice, plan).map((plot, index): Room => {
    const filling = fillings[index];
    if (filling) return furnish(plot, filling);
    if (index > fillings.length)
      return { ...site(plot, goal), type: 'goal', challenges, shut, ending };
    const fight = fightAt(plot, lair, keeper, keeperFor(heroAt(plot)));
    return { ...fight, stakes: 'game', prize: prizeFor(plot, 'fight') };
  });

  return worldSchema.parse({
    emberhall: 'world',
    title,
    intro: `${intro} You will need to win ${counted(challenges, 'challenge')} on the way.`,
    hero: HERO,
    rooms: withHints(dice, rooms),
  });
}
