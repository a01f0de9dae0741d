import { countBy, mapValues, maxBy, meanBy, range } from 'es-toolkit';
import { isWon } from '../../core/game/play-out';
import { percent } from '../../core/game/words';
import { Solver } from '../../core/modes/troll/gauntlet/solver';
import { BLOWS } from '../../core/modes/troll/gauntlet/blows';
import { rankActions } from '../../core/modes/troll/gauntlet/coach/coach';
import { dealGauntlet } from '../../core/modes/troll/gauntlet/deal';
import {
  perfectBot,
  runGauntlet,
  simpleBot,
  type Bot,
} from '../../core/modes/troll/gauntlet/testing/bots';
import { printRows, shareOf, winsIn, type Report } from './report';

/** An action is only counted as the best when it beats every other by this much. */
const MARGIN = 1e-6;
const MOST_HELD = 36;

function bestPlay(seeds: readonly string[]): void {
  const bests: string[] = [];
  const watched: Bot = (position, gauntlet) => {
    const [first, second] = rankActions(position, gauntlet);
    bests.push(first && second && first[1] - second[1] > MARGIN ? first[0] : 'a tie');
    return perfectBot(position, gauntlet);
  };
  const games = seeds.map((seed) => {
    const gauntlet = dealGauntlet(seed);
    const { target } = gauntlet;
    return {
      ...runGauntlet(watched, gauntlet, seed),
      target,
      chance: new Solver(gauntlet).atDusk(0, target),
    };
  });
  console.table({
    ...winsIn(games),
    target: Math.round(meanBy(games, ({ target }) => target)),
    'exact chance': shareOf(games, ({ chance }) => chance),
    ...mapValues(
      countBy(bests, (best) => `best is ${best}`),
      (count) => percent(count / bests.length),
    ),
  });
}

function simplePlay(seeds: readonly string[]): void {
  const deals = seeds.map((seed) => ({ seed, gauntlet: dealGauntlet(seed) }));
  printRows(BLOWS, (blow) => {
    const policies = range(1, MOST_HELD + 1).map((enough) => {
      const won = deals.filter(({ seed, gauntlet }) =>
        isWon(runGauntlet(simpleBot(blow, enough), gauntlet, seed)),
      );
      return { enough, share: won.length / deals.length };
    });
    const best = maxBy(policies, ({ share }) => share);
    return { 'runs at': best?.enough, wins: percent(best?.share ?? 0) };
  });
}

export const report: Report = {
  best: { seeds: 1000, print: bestPlay },
  simple: { seeds: 1000, print: simplePlay },
};
