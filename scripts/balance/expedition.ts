import { chunk, groupBy, mapValues } from 'es-toolkit';
import { setUp } from '../../core/game/game';
import { isWon } from '../../core/game/play-out';
import { percent } from '../../core/game/words';
import { generateExpedition } from '../../core/modes/adventure/expedition/generator/generate';
import { stock } from '../../core/modes/adventure/expedition/generator/stock';
import type { ExpeditionSetup } from '../../core/modes/adventure/expedition/position';
import { brokenPromises } from '../../core/modes/adventure/expedition/testing/audit';
import {
  coachBot,
  plainBot,
  runExpedition,
  type Bot,
} from '../../core/modes/adventure/expedition/testing/bots';
import {
  buttonsIn,
  decisionsIn,
  overlapOf,
} from '../../core/modes/adventure/expedition/testing/figures';
import { adventure } from '../../core/modes/adventure/mode';
import { SIZES } from '../../core/modes/adventure/position';
import { timed } from '../timed';
import {
  audited,
  calibrationOf,
  printRows,
  shareOf,
  spreadOf,
  winsIn,
  type Report,
} from './report';

function audit(seeds: readonly string[]): void {
  printRows(SIZES, (size) =>
    audited(seeds, (seed) => generateExpedition(seed, size), brokenPromises),
  );
}

/** Compares medium expeditions in pairs. */
function variety(seeds: readonly string[]): void {
  const pairs = chunk(seeds, 2).map(([one = '', other = '']) =>
    overlapOf(generateExpedition(one, 'medium'), generateExpedition(other, 'medium')),
  );
  console.table({
    'rooms shared': shareOf(pairs, ({ rooms }) => rooms),
    'jokes and riddles shared': shareOf(pairs, ({ jokes }) => jokes),
    'pairs that share a fifth or more': shareOf(pairs, ({ both }) => both >= 0.2),
  });
}

function plainWins(setups: readonly ExpeditionSetup[]): string {
  return shareOf(setups, (setup) => isWon(runExpedition(plainBot, setup)));
}

function play(seeds: readonly string[]): void {
  for (const size of SIZES) {
    const times: number[] = [];
    const timedCoach: Bot = (position, advice) => {
      const { result, ms } = timed(() => coachBot(position, advice));
      times.push(ms);
      return result;
    };
    const setups = seeds.map(
      (seed) => setUp(adventure, seed, { expedition: size }) as ExpeditionSetup,
    );
    const games = setups.map((setup) => {
      const shape = stock().quests.find(({ title }) => title === setup.content.title)?.shape ?? '';
      return { ...runExpedition(timedCoach, setup), shape };
    });
    const { all, telling } = decisionsIn(games.flatMap(({ turns }) => turns));
    console.table({
      size,
      ...winsIn(games),
      ...mapValues(
        groupBy(games, ({ shape }) => shape),
        (own) => shareOf(own, isWon),
      ),
      'plain bot wins': plainWins(setups),
      'moves that tell': percent(telling.length / all.length),
      'best buttons': buttonsIn(telling)
        .slice(0, 4)
        .map(([move, share]) => `${move} ${percent(share)}`)
        .join(', '),
      ...spreadOf(times),
    });
    const forecasts = games.flatMap((game) =>
      game.turns.map(({ choices }) => ({ said: choices[0]?.value ?? 0, isWon: isWon(game) })),
    );
    console.table(calibrationOf(forecasts));
  }
}

export const report: Report = {
  audit: { seeds: 10_000, print: audit },
  variety: { seeds: 10_000, print: variety },
  play: { seeds: 1000, print: play },
};
