import { setUp } from '../../game/game';
import { isWon, playOut } from '../../game/play-out';
import { atRandom, following } from '../../testing/bots';
import { questCoach } from '../coach/coach';
import { STOP_COACHES } from '../coach/stop-coaches';
import { numbered } from '../commands';
import { finds } from '../finds';
import { sumOf, type GameId } from '../gifts';
import { quest } from '../mode';
import type { Position, QuestSetup } from '../position';
import { stopAt } from '../road';
import { waysOn } from '../rules';
import { STOP_GAMES } from '../stops/games';
import type { Brief } from '../stops/stop-game';

/** All but `random` follow the coach, but at a fork some take their own game, or one not yet won. */
export type Temper = 'coach' | 'random' | 'curious' | GameId;

export function runQuest(temper: Temper, seed: string, tier = 1) {
  const setup = setUp(quest, seed, { tier }) as QuestSetup;
  if (temper === 'random') return playOut<Position>(quest, setup, atRandom(seed));
  const coached = following(questCoach);
  return playOut<Position>(quest, setup, (position, situation) => {
    if (position.phase !== 'fork') return coached(position, situation);
    const moves = questCoach.advise(position, setup, 'autoplay').choices.map(({ move }) => move);
    const won = position.trail.filter(({ isWon }) => isWon);
    const hasWon = (game: GameId) => won.some((spot) => stopAt(setup.content, spot).game === game);
    const favoured = waysOn(position, setup.content).flatMap((spot, index) => {
      const { game } = stopAt(setup.content, spot);
      return (temper === 'curious' ? !hasWon(game) : game === temper) ? numbered('go', index) : [];
    });
    return moves.find((move) => favoured.includes(move)) ?? moves[0];
  });
}

export function briefFor(seed: string, danger: number, more: Partial<Brief> = {}): Brief {
  const kit = { heroName: 'Rook', gifts: sumOf([]), companions: ['pip', 'agnes'] as const };
  return { seed, danger, isSetPiece: false, ...kit, ...more };
}

/** One stop by itself, played by its game's coach. */
export function runStop(game: GameId, brief: Brief, rolls = brief.seed) {
  const stopGame = STOP_GAMES[game];
  const { options, content } = stopGame.prepare(brief);
  const setup = setUp(stopGame.mode, rolls, options, content);
  return playOut(stopGame.mode, setup, following(STOP_COACHES[game]));
}

const MOST_TRIES = 2000;

/** Whether the coach wins this very stop on some rolls, which proves that it can be won. */
export function canBeWon(game: GameId, brief: Brief): boolean {
  for (let tries = 0; tries < MOST_TRIES; tries++)
    if (isWon(runStop(game, brief, `${brief.seed} ${tries}`))) return true;
  return false;
}

/** The first of these seeds in which the curious bot gets home, having won all five games. */
export function grandTour(seeds: Iterable<string>) {
  for (const seed of seeds) {
    const run = runQuest('curious', seed);
    if (
      isWon(run) &&
      finds(run.position, setUp(quest, seed) as QuestSetup).includes('feat:all-five')
    ) {
      return { seed, ...run };
    }
  }
  throw new Error('No seed gives that.');
}
