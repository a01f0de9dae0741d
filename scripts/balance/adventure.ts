import { mapValues } from 'es-toolkit';
import { setUp } from '../../core/game/game';
import { isWon } from '../../core/game/play-out';
import { chanceOfGame } from '../../core/modes/adventure/classic/coach/steady-player';
import { generateWorld } from '../../core/modes/adventure/classic/generator/generate';
import { begin, type AdventureSetup } from '../../core/modes/adventure/classic/position';
import { brokenPromises } from '../../core/modes/adventure/classic/testing/audit';
import {
  carefulBot,
  hastyBot,
  kindBot,
  runAdventure,
} from '../../core/modes/adventure/classic/testing/bots';
import { adventure } from '../../core/modes/adventure/mode';
import { SIZES } from '../../core/modes/adventure/position';
import { audited, dealtTo, printRows, shareOf, type Report } from './report';

const BOTS = { careful: carefulBot, kind: kindBot, hasty: hastyBot };

function audit(seeds: readonly string[]): void {
  printRows(SIZES, (size) => audited(seeds, (seed) => generateWorld(seed, size), brokenPromises));
}

function setupsOf(seeds: readonly string[], size: string): AdventureSetup[] {
  return seeds.map(
    (seed) => setUp(adventure, seed, size === 'built-in' ? {} : { size }) as AdventureSetup,
  );
}

function bots(seeds: readonly string[]): void {
  printRows(SIZES, (size) => {
    const setups = setupsOf(dealtTo(seeds, SIZES.indexOf(size), SIZES.length), size);
    return mapValues(BOTS, (bot) => shareOf(setups, (setup) => isWon(runAdventure(bot, setup))));
  });
}

/** The review's chance at the start, beside the careful bot's wins. */
function review(seeds: readonly string[]): void {
  printRows(['built-in', ...SIZES], (size) => {
    const setups = setupsOf(seeds, size);
    return {
      said: shareOf(setups, (setup) => chanceOfGame(setup.content, begin(setup))),
      won: shareOf(setups, (setup) => isWon(runAdventure(carefulBot, setup))),
    };
  });
}

export const report: Report = {
  audit: { seeds: 10_000, print: audit },
  bots: { seeds: 10_000, print: bots },
  review: { seeds: 150, print: review },
};
