import { countBy, mapValues, maxBy, meanBy, range } from 'es-toolkit';
import { seedRandom, takeDice, type Dice } from '../../core/game/random';
import { generateLockPuzzle } from '../../core/modes/2048/lock/generate';
import { lockSpace, turned } from '../../core/modes/2048/lock/space';
import { generateRaidPuzzle } from '../../core/modes/raid/generator/puzzle';
import { openingOf } from '../../core/modes/raid/search/fastest';
import { raidSpace } from '../../core/modes/raid/search/space';
import { present } from '../../core/present';
import type { PuzzleMark } from '../../core/puzzles/attempt';
import { Maze, type Space } from '../../core/puzzles/maze';
import { timed } from '../timed';
import { printRows, shareOf, spreadOf, type Report } from './report';

const TRIED_RATINGS = [600, 1050, 1500, 1950, 2400];

/** Players of another sort than those that set the ratings: they try so many blind playouts of each move. */
const PLAYOUTS = { weak: 2, middling: 15, strong: 120 };

function solves<State, Play>(
  space: Space<State, Play>,
  start: State,
  playouts: number,
  dice: Dice,
): boolean {
  const blindly = (from: State): number => {
    let state = from;
    let lasted = 0;
    for (; !space.verdict(state); lasted++) {
      const plays = space.plays(state);
      if (plays.length === 0) break;
      state = space.after(state, dice.pick(plays));
    }
    return space.verdict(state) === 'won' ? 1000 : lasted;
  };
  let state = start;
  while (!space.verdict(state) && space.plays(state).length > 0) {
    const from = state;
    const nexts = dice.shuffle(space.plays(from)).map((play) => space.after(from, play));
    state = present(maxBy(nexts, (next) => Math.max(...range(playouts).map(() => blindly(next)))));
  }
  return space.verdict(state) === 'won';
}

interface Made<State, Play> {
  readonly puzzle: PuzzleMark;
  readonly par: number;
  readonly start: State;
  readonly spaceOf: (limit: number) => Space<State, Play>;
}

function reportOn<State, Play>(make: (seed: string, rating: number) => Made<State, Play>) {
  return (seeds: readonly string[]): void => {
    const ideas: string[] = [];
    printRows(TRIED_RATINGS, (rating) => {
      const runs = seeds.map((seed) => timed(() => make(seed, rating)));
      const made = runs.map(({ result }) => result);
      ideas.push(...made.map(({ puzzle }) => puzzle.idea));
      const dice = takeDice(seedRandom('players'));
      const isSolvable = ({ start, spaceOf }: Made<State, Play>, limit: number): boolean =>
        Boolean(new Maze(spaceOf(limit)).from(start));
      return {
        rated: Math.round(meanBy(made, ({ puzzle }) => puzzle.rating)),
        par: meanBy(made, ({ par }) => par).toFixed(1),
        proved: shareOf(
          made,
          (each) => isSolvable(each, each.par) && !isSolvable(each, each.par - 1),
        ),
        ...spreadOf(runs.map(({ ms }) => ms)),
        ...mapValues(PLAYOUTS, (playouts) =>
          shareOf(made, (each) => solves(each.spaceOf(each.par), each.start, playouts, dice)),
        ),
      };
    });
    console.table(countBy(ideas, String));
  };
}

const raids = reportOn((seed, rating) => {
  const scenario = generateRaidPuzzle(seed, rating);
  const { field, state } = openingOf(scenario);
  return {
    puzzle: present(scenario.puzzle),
    par: present(scenario.par).turns,
    start: state,
    spaceOf: (turns) => raidSpace(field, turns),
  };
});

const locks = reportOn((seed, rating) => {
  const lock = generateLockPuzzle(seed, rating);
  return {
    puzzle: present(lock.puzzle),
    par: present(lock.par),
    start: turned(lock.board, 0),
    spaceOf: (slides) => lockSpace(lock, slides),
  };
});

export const report: Report = {
  raids: { seeds: 200, print: raids },
  locks: { seeds: 200, print: locks },
};
