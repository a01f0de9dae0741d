import { range } from 'es-toolkit';
import { GAME_IDS } from '../../core/quest/gifts';
import { MOST_DANGER } from '../../core/quest/road';
import { STOP_GAMES } from '../../core/quest/stops/games';
import { briefFor, canBeWon, runQuest, runStop, type Temper } from '../../core/quest/testing/bots';
import { timed } from '../timed';
import { printRows, shareOf, spreadOf, winsIn, type Report } from './report';

const TEMPERS: Temper[] = ['coach', 'random', ...GAME_IDS];

function quests(seeds: readonly string[]): void {
  printRows(TEMPERS, (temper) => winsIn(seeds.map((seed) => runQuest(temper, seed))));
}

/** How often each game's coach wins a stop with no boon. */
function stops(seeds: readonly string[]): void {
  for (const game of GAME_IDS) {
    console.log(game);
    printRows(range(MOST_DANGER + 1), (danger) => {
      const winsAt = (isSetPiece: boolean) =>
        winsIn(seeds.map((seed) => runStop(game, briefFor(seed, danger, { isSetPiece }))));
      return { ...winsAt(false), 'set piece': winsAt(true).wins };
    });
  }
}

function hardest(seeds: readonly string[]): void {
  const briefs = seeds.map((seed) => briefFor(seed, MOST_DANGER, { isSetPiece: true }));
  printRows(GAME_IDS, (game) =>
    spreadOf(briefs.map((brief) => timed(() => STOP_GAMES[game].prepare(brief)).ms)),
  );
  // The other games' generators prove it themselves.
  console.log(
    `Dungeons won on some rolls: ${shareOf(briefs, (brief) => canBeWon('dungeon', brief))}`,
  );
}

export const report: Report = {
  quests: { seeds: 500, from: 1, print: quests },
  stops: { seeds: 200, from: 1, print: stops },
  hardest: { seeds: 500, from: 1, print: hardest },
};
