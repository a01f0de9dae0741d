import { countBy, groupBy, mapValues, maxBy, meanBy, range } from 'es-toolkit';
import { isWon } from '../../core/game/play-out';
import { percent } from '../../core/game/words';
import { BLOWS } from '../../core/modes/troll/gauntlet/blows';
import { rankMoves } from '../../core/modes/troll/gauntlet/coach/coach';
import { PURCHASES } from '../../core/modes/troll/gauntlet/commands';
import { dealGauntlet } from '../../core/modes/troll/gauntlet/deal';
import { isCrowned, lotsBought, trayAfter } from '../../core/modes/troll/gauntlet/position';
import { canBuy } from '../../core/modes/troll/gauntlet/rules';
import { chanceOfPaying, Solver } from '../../core/modes/troll/gauntlet/solver';
import {
  perfectBot,
  runGauntlet,
  simpleBot,
  type Bot,
} from '../../core/modes/troll/gauntlet/testing/bots';
import { TIERS } from '../../core/modes/troll/gauntlet/tiers';
import type { WareId } from '../../core/modes/troll/gauntlet/wares';
import { present } from '../../core/present';
import { printRows, shareOf, type Report } from './report';

/** An action is only counted as the best when it beats every other by this much. */
const MARGIN = 1e-6;
const MOST_HELD = 36;

function bestPlay(seeds: readonly string[]): void {
  printRows(TIERS, (tier) => {
    const games = seeds.map((seed) => {
      const gauntlet = dealGauntlet(seed, tier);
      const chance = new Solver(gauntlet, chanceOfPaying).atStart(gauntlet.target);
      const game = runGauntlet(perfectBot, gauntlet, seed);
      // Only figures are kept, as the coach's tables last for as long as their game does.
      return {
        chance,
        isWon: isWon(game),
        moves: game.moves.length,
        target: gauntlet.target,
        wares: lotsBought(game.position, gauntlet).length,
        isCrowned: isCrowned(game.position, gauntlet),
      };
    });
    return {
      wins: shareOf(games, (game) => game.isWon),
      moves: Math.round(meanBy(games, ({ moves }) => moves)),
      'exact chance': shareOf(games, ({ chance }) => chance),
      target: Math.round(meanBy(games, ({ target }) => target)),
      wares: meanBy(games, ({ wares }) => wares).toFixed(1),
      crowned: shareOf(games, (game) => game.isCrowned),
    };
  });
}

/** What best play does where it has a choice, at the middle tier. */
function picks(seeds: readonly string[]): void {
  const blows: string[] = [];
  const offered: { id: WareId; isBought: boolean }[] = [];
  const watched: Bot = (position, setup) => {
    const [first, second] = rankMoves(position, setup);
    const { move, label, worth } = present(first);
    if (position.phase === 'facing')
      blows.push(second && worth - second.worth > MARGIN ? label : 'a tie');
    else {
      trayAfter(position.night, setup.content).forEach(({ id }, place) => {
        if (canBuy(position, setup.content, place))
          offered.push({ id, isBought: move === PURCHASES[place] });
      });
    }
    return move;
  };
  for (const seed of seeds) runGauntlet(watched, dealGauntlet(seed, 3), seed);
  console.table(
    mapValues(
      countBy(blows, (best) => `best is ${best}`),
      (count) => percent(count / blows.length),
    ),
  );
  console.table(
    mapValues(
      groupBy(offered, ({ id }) => id),
      (offers) => shareOf(offers, ({ isBought }) => Number(isBought)),
    ),
  );
}

/** Always one blow, running at a fixed sum, and buying nothing: the best such rule. */
function simplePlay(seeds: readonly string[]): void {
  printRows([1, 5] as const, (tier) => {
    const deals = seeds.map((seed) => ({ seed, gauntlet: dealGauntlet(seed, tier) }));
    const policies = BLOWS.flatMap((blow) =>
      range(4, MOST_HELD + 1, 2).map((enough) => {
        const won = deals.filter(({ seed, gauntlet }) =>
          isWon(runGauntlet(simpleBot(blow, enough), gauntlet, seed)),
        );
        return { blow, enough, share: won.length / deals.length };
      }),
    );
    const best = maxBy(policies, ({ share }) => share);
    return { blow: best?.blow, 'runs at': best?.enough, wins: percent(best?.share ?? 0) };
  });
}

export const report: Report = {
  best: { seeds: 60, print: bestPlay },
  picks: { seeds: 60, print: picks },
  simple: { seeds: 100, print: simplePlay },
};
