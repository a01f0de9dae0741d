import { setUp } from '../../game/game';
import { playOut, type Policy } from '../../game/play-out';
import { seedRandom, takeDice } from '../../game/random';
import type { Coach } from '../../study/coach';
import { atRandom, following } from '../../testing/bots';
import { questCoach } from '../coach/coach';
import { STOP_COACHES } from '../coach/stop-coaches';
import { sumOf, type GameId } from '../gifts';
import { quest } from '../mode';
import type { Position } from '../position';
import { HEROES } from '../stock/heroes';
import { STOP_GAMES } from '../stops/games';
import type { Brief } from '../stops/stop-game';

export function runQuest(player: 'coach' | 'random', seed: string, options: object = {}) {
  return playOut<Position>(
    quest,
    setUp(quest, seed, options),
    player === 'random' ? atRandom(seed) : following(questCoach),
  );
}

export function briefFor(seed: string, danger: number, more: Partial<Brief> = {}): Brief {
  const kit = {
    heroName: 'Rook',
    heroKind: HEROES.stoker,
    rise: 0,
    wounds: 0,
    gifts: sumOf([]),
    relicNames: {},
    companions: ['pip', 'agnes'] as const,
  };
  return { seed, name: 'A Stop', danger, ...kit, ...more };
}

export function setupOfStop(game: GameId, brief: Brief) {
  const { options, content } = STOP_GAMES[game].prepare(brief);
  return setUp(STOP_GAMES[game].mode, brief.seed, options, content);
}

/** One stop by itself, played by its game's coach. */
export function runStop(game: GameId, brief: Brief) {
  return playOut(STOP_GAMES[game].mode, setupOfStop(game, brief), following(STOP_COACHES[game]));
}

/** Follows the coach, but one move in six takes the next best. */
export function newcomer(seed: string): Policy {
  const dice = takeDice(seedRandom(`newcomer ${seed}`));
  return (position, { rules, setup }) => {
    const [best, next] = (questCoach as Coach).advise(position, setup, 'autoplay').choices;
    const isSlip = next && position.phase !== 'parlour' && dice.chance(1, 6);
    return (isSlip ? next : (best ?? rules.offers(position, setup)[0]))?.move;
  };
}
