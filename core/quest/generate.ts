import { difference, omit, range } from 'es-toolkit';
import { seedRandom, takeDice, type Dice } from '../game/random';
import { present } from '../present';
import { GAME_IDS, helpsIn, timesIn, type GameId, type Gifts } from './gifts';
import type { Options } from './position';
import { MOST_DANGER, roadSchema, telling, type Halt, type Road, type Stop } from './road';
import { BOON_IDS, BOONS, FAMILY_IDS, type BoonId, type FamilyId } from './stock/boons';
import { COMPANION_IDS, FIRST_COMPANION } from './stock/companions';
import { HERO_IDS, heroKindOf } from './stock/heroes';
import { PLACES } from './stock/places';
import { SCENE_IDS } from './stock/scenes';
import { villainOf, VILLAINS_BY_ACT, type Villain } from './stock/villains';
import { termsOf, TIERS } from './tiers';

const FORKS_IN_ACT = 3;

/** By the chapter, which of its two villains each act has. */
const CASTS = [
  [0, 0, 0],
  [1, 1, 1],
  [0, 1, 0],
  [1, 0, 1],
  [0, 1, 1],
  [1, 0, 0],
  [0, 0, 1],
  [1, 1, 0],
];

/** What the auctioneer asks for each step less of danger. */
const BID = 7;

/** More than are laid out, as the hero may have some of them by then. */
const DRAFT_SIZE = 7;

/** Deals every card before it deals any of them again. */
function deckOf<Card>(cards: readonly Card[], dice: Dice): () => Card {
  let left: Card[] = [];
  return () => {
    if (left.length === 0) left = dice.shuffle(cards);
    return present(left.pop());
  };
}

/** Three different games, and first those that the last row lacked. */
function gamesAfter(last: readonly GameId[], dice: Dice): GameId[] {
  return dice.shuffle(
    [...dice.shuffle(difference(GAME_IDS, last)), ...dice.shuffle(last)].slice(0, 3),
  );
}

/** A row's stops, still without their prizes, their halts and the ways on from them. */
type Sketch = Omit<Stop, 'prize' | 'halt' | 'next'> & { readonly boldness?: number };

function roundsOf({ rounds, bends }: Villain, act: number, extra: number): Sketch[][] {
  return rounds.map(({ game, name, text }, round) => {
    const danger = Math.min(MOST_DANGER, 2 + act + Number(round === 2) + extra);
    const stop = { game, act, name, text, danger, isRound: true } as const;
    if (bends !== 'auction') return [stop];
    return range(3).map((steps) => ({
      ...stop,
      danger: Math.min(MOST_DANGER, danger + 1) - steps,
      ...(steps > 0 && { bid: BID * steps }),
    }));
  });
}

function forksOf(act: number, chapter: number, extra: number, dice: Dice): Sketch[][] {
  const met: GameId[] = [];
  return range(FORKS_IN_ACT).map(() => {
    const boldness = dice.shuffle([0, 1, 2]);
    return gamesAfter(met.slice(-3), dice).map((game, place) => {
      const [name, text, goal] = telling(
        present(PLACES[act])[game],
        { chapter },
        timesIn(met, game),
      );
      met.push(game);
      const bold = boldness[place] ?? 0;
      return {
        game,
        act,
        name,
        text,
        ...(goal && { goal }),
        boldness: bold,
        danger: Math.min(MOST_DANGER, 1 + act + bold + extra),
      };
    });
  });
}

/** Two ways on or more, so that every fork offers two games. */
function waysOn(
  place: number,
  row: readonly Sketch[],
  next: readonly Sketch[],
  dice: Dice,
): number[] {
  if (row[0]?.isRound || next[0]?.isRound || next.length === 0) return range(next.length);
  return place === 0 || (place === 1 && dice.chance(1, 2)) ? [0, 1] : [1, 2];
}

export function generateRoad(seed: string, options: Options): Road {
  const { tier } = options;
  const dice = takeDice(seedRandom(`quest ${seed}`));
  // Both are rolled whether or not they are given, so that naming them changes nothing else.
  const rolled = { hero: dice.pick(HERO_IDS), chapter: dice.between(1, CASTS.length) };
  const { hero = rolled.hero, chapter: ordinal = rolled.chapter } = options;
  const chapter = ordinal - 1;
  const kind = heroKindOf(hero);
  const villains = VILLAINS_BY_ACT.map((pair, act) =>
    present(pair[CASTS[chapter % CASTS.length]?.[act] ?? 0]),
  );
  const extra = Number(tier === TIERS.at(-1));
  const sketches = villains.flatMap((id, act) => [
    ...forksOf(act, chapter, extra, dice),
    ...roundsOf(villainOf(id), act, extra),
  ]);

  const nextFamily = deckOf(FAMILY_IDS, dice);
  const nextScene = deckOf(
    SCENE_IDS.filter((_, place) => place % 2 === chapter % 2),
    dice,
  );
  const nextCompanion = deckOf(difference(COMPANION_IDS, [FIRST_COMPANION, ...kind.friends]), dice);

  /** The boons that help in a game which is sure to be on offer after this row. */
  const usefulAfter = (row: number): BoonId[] => {
    const ahead = sketches
      .slice(row + 1)
      .flatMap((stops, rows) => (stops[0]?.isRound || rows > 0 ? stops : []));
    const helps = ({ gifts }: { gifts: Gifts }): boolean =>
      ahead.some(({ game }) => helpsIn(gifts, game));
    return dice.shuffle(difference(BOON_IDS, kind.boons).filter((id) => helps(BOONS[id])));
  };
  const draftAfter = (row: number, family?: FamilyId): BoonId[] =>
    usefulAfter(row)
      .filter((id) => !family || BOONS[id].family === family)
      .slice(0, DRAFT_SIZE);

  /** A fork has a safer stop that pays gold, a bolder one with a boon and gold, and one between. */
  const prizeOf = ({ boldness }: Sketch, row: number, isFirst: boolean): Stop['prize'] => {
    if (boldness === 0) return { gold: 6 };
    if (boldness === 1 && isFirst) return { companion: nextCompanion() };
    return { draft: draftAfter(row, nextFamily()), ...(boldness === 2 && { gold: 4 }) };
  };
  const haltOf = (halt: Halt['kind'], row: number): Halt => {
    const boons = usefulAfter(row);
    if (halt === 'camp') return { kind: halt };
    if (halt === 'merchant')
      return { kind: halt, wares: boons.slice(0, 3), goods: ['soup', 'socks', 'gossip'] };
    const favours = { boon: present(boons[0]), companion: nextCompanion() };
    return halt === 'postman'
      ? { kind: halt, ...favours }
      : {
          kind: halt,
          scene: nextScene(),
          ...(row > FORKS_IN_ACT && { recalls: true }),
          ...favours,
        };
  };

  const rows = sketches.map((stops, row): Stop[] => {
    const next = sketches[row + 1] ?? [];
    const isFirst = row === 0 || Boolean(sketches[row - 1]?.[0]?.isRound);
    const halts = dice.shuffle<Halt['kind']>([
      'scene',
      'camp',
      next[0]?.isRound ? 'merchant' : 'scene',
    ]);
    // The villain's fall is followed by a choice among all families, and by a merchant.
    const isFall = stops[0]?.isRound && next.length > 0 && !next[0]?.isRound;
    const spoils = isFall
      ? { prize: { draft: draftAfter(row), gold: 5 }, halt: haltOf('merchant', row) }
      : { prize: {} };
    return stops.map((stop, place) => ({
      ...omit(stop, ['boldness']),
      ...(stop.isRound
        ? spoils
        : {
            prize: prizeOf(stop, row, isFirst),
            halt: haltOf(row === 0 ? 'postman' : (halts[place] ?? 'camp'), row),
          }),
      next: waysOn(place, stops, next, dice),
    }));
  });
  return roadSchema.parse({ hero, chapter, terms: termsOf(tier, kind), villains, rows });
}
