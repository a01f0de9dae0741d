import { meanBy, range } from 'es-toolkit';
import { setUp } from '../../core/game/game';
import { isWon, playOut, type Policy } from '../../core/game/play-out';
import { prospectsOf } from '../../core/modes/2048/lock/coach/chance';
import { lockCoach } from '../../core/modes/2048/lock/coach/coach';
import { DANGERS } from '../../core/modes/2048/lock/content';
import { generateLock } from '../../core/modes/2048/lock/generate';
import { tiles } from '../../core/modes/2048/mode';
import { atRandom, following } from '../../core/testing/bots';
import { timed } from '../timed';
import { printRows, shareOf, spreadOf, type Report } from './report';

const RANDOM_GAMES = 20;

function locks(seeds: readonly string[]): void {
  printRows(DANGERS, (danger) => {
    const runs = seeds.map((seed) => {
      const { result: lock, ms } = timed(() => generateLock(seed, danger));
      const setup = setUp(tiles, seed, { lock: danger }, lock);
      return { lock, ms, opens: (policy: Policy) => isWon(playOut(tiles, setup, policy)) };
    });
    const slides = runs.map(({ lock }) => lock.slides);
    return {
      slides: `${Math.min(...slides)}–${Math.max(...slides)}`,
      figure: shareOf(
        runs,
        ({ lock }) => prospectsOf(lock.board, lock.goal, lock.slides)[0]?.chance ?? 0,
      ),
      coach: shareOf(runs, ({ opens }) => opens(following(lockCoach))),
      random: shareOf(runs, ({ opens }) =>
        meanBy(range(RANDOM_GAMES), (game) => Number(opens(atRandom(String(game))))),
      ),
      ...spreadOf(runs.map(({ ms }) => ms)),
    };
  });
}

export const report: Report = { locks: { seeds: 20, from: 1, print: locks } };
