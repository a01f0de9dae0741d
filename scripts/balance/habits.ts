// A weak bot with a bad habit, what its reviews say, and the same bot once it follows the advice.
import { maxBy, meanBy } from 'es-toolkit';
import { setUp } from '../../core/game/game';
import { beginHistory, seek } from '../../core/game/history';
import type { Mode } from '../../core/game/mode';
import { isWon, playOut, type Played, type Policy } from '../../core/game/play-out';
import { seedRandom, takeDice } from '../../core/game/random';
import type { Setup } from '../../core/game/setup';
import { DIRECTIONS, freeCells, slide } from '../../core/modes/2048/board';
import { tilesCoach } from '../../core/modes/2048/classic/coach/coach';
import type { Position as TilesPosition } from '../../core/modes/2048/classic/position';
import { TILE_HABITS } from '../../core/modes/2048/coach/habits';
import { mostMerges } from '../../core/modes/2048/coach/reasons/facts';
import { SLIDES } from '../../core/modes/2048/commands';
import { tiles } from '../../core/modes/2048/mode';
import { attackOf, keptByRunning } from '../../core/modes/troll/gauntlet/blows';
import { gauntletCoach } from '../../core/modes/troll/gauntlet/coach/coach';
import { GAUNTLET_HABITS } from '../../core/modes/troll/gauntlet/coach/habits';
import { ACTIONS, GO_HOME, GO_IN } from '../../core/modes/troll/gauntlet/commands';
import { dealGauntlet } from '../../core/modes/troll/gauntlet/deal';
import { boutOf, heldOf, owedOf } from '../../core/modes/troll/gauntlet/position';
import { runGauntlet, type Bot } from '../../core/modes/troll/gauntlet/testing/bots';
import { troll } from '../../core/modes/troll/mode';
import type { Coach, Habit } from '../../core/study/coach';
import { MOST_LESSONS } from '../../core/study/lessons';
import { reviewGame } from '../../core/study/review';
import { printRows, shareOf, type Report } from './report';

/** Whether the review of each game has this habit first, and among its lessons. */
function naming(
  mode: Mode,
  coach: Coach,
  habit: Habit,
  games: readonly (Played & { setup: Setup })[],
): object {
  const places = games.map(({ setup, moves }) => {
    const game = seek({ ...beginHistory(mode, setup), moves }, moves.length);
    return reviewGame(game, coach)
      .lessons.slice(0, MOST_LESSONS)
      .findIndex((lesson) => lesson.habit === habit.name);
  });
  return {
    'named first': shareOf(places, (place) => place === 0),
    named: shareOf(places, (place) => place >= 0),
  };
}

/** It takes the most merges on offer. Advised, it looks a slide ahead when the board is crowded. */
function slider(seed: string, isAdvised: boolean): Policy<TilesPosition> {
  const dice = takeDice(seedRandom(`slider ${seed}`));
  return ({ board }) => {
    const slides = DIRECTIONS.map((direction) => ({
      direction,
      ...slide(board, direction),
    })).filter(({ moved }) => moved);
    const best = maxBy(
      dice.shuffle(slides),
      (each) =>
        each.merged.length +
        (isAdvised && freeCells(board).length <= 3 ? mostMerges(each.board) : 0),
    );
    return best && SLIDES[best.direction].move;
  };
}

function sliding(seeds: readonly string[]): void {
  printRows(['as it is', 'advised'], (row) => {
    const games = seeds.map((seed) => {
      const setup = setUp(tiles, seed);
      return { setup, ...playOut<TilesPosition>(tiles, setup, slider(seed, row === 'advised')) };
    });
    return {
      score: Math.round(meanBy(games, ({ position }) => position.score)),
      ...naming(tiles, tilesCoach, TILE_HABITS.crowding, games),
    };
  });
}

const LOW_HEALTH = 5;

/** It fights sensibly, and runs only with enough to win. Advised, it also runs when it is hurt and has not struck. */
function delver(isAdvised: boolean): Bot {
  return (position, { content }) => {
    const owed = owedOf(position, content);
    if (position.phase === 'camp') return owed <= 0 ? GO_HOME.move : GO_IN.move;
    const bout = boutOf(position, content);
    const held = heldOf(position, content);
    const kept = keptByRunning(held, bout);
    const isHurt = position.heroHealth <= LOW_HEALTH && held > 0 && kept === held;
    if (kept >= owed || (isAdvised && isHurt)) return ACTIONS.run.move;
    if (bout.trollHealth <= 2) return ACTIONS.jab.move;
    return attackOf(bout) >= position.heroHealth ? ACTIONS.parry.move : ACTIONS.swing.move;
  };
}

function delving(seeds: readonly string[]): void {
  printRows(['as it is', 'advised'], (row) => {
    const games = seeds.map((seed) => {
      const gauntlet = dealGauntlet(seed, 1);
      return {
        setup: setUp(troll, seed, { rules: 'gauntlet' }, gauntlet),
        ...runGauntlet(delver(row === 'advised'), gauntlet, seed),
      };
    });
    return {
      wins: shareOf(games, isWon),
      ...naming(troll, gauntletCoach, GAUNTLET_HABITS.greedy, games),
    };
  });
}

export const report: Report = {
  '2048': { seeds: 100, print: sliding },
  gauntlet: { seeds: 100, print: delving },
};
