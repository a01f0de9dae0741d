import { openChart, stepChart } from '../../game/chart';
import { setUp } from '../../game/game';
import type { Mode, Move, Phased, Setup } from '../../game/mode';
import { outcomeOf } from '../../game/outcome';
import { seedRandom, takeDice } from '../../game/random';
import { coaches } from '../../modes/coaches';
import { numbered } from '../commands';
import { finds } from '../finds';
import { sumOf, type GameId } from '../gifts';
import { quest } from '../mode';
import { stopAt } from '../road';
import { waysOn } from '../rules';
import type { Order } from '../venue';
import { VENUES } from '../venues';

/** All but `random` follow the coach, but at a fork some take their own game, or one not yet won. */
export type Temper = 'coach' | 'random' | 'curious' | GameId;

function playOut<Options, Content, Position extends Phased, Happening>(
  mode: Mode<Options, Content, Position, Happening>,
  setup: Setup<Options, Content>,
  choose: (position: Position) => Move | undefined,
) {
  const moves: Move[] = [];
  for (let { position } = openChart(mode, setup); ;) {
    const outcome = outcomeOf({ mode, setup, position });
    if (outcome) return { moves, position, isWon: outcome.kind === 'won' };
    const move = choose(position) ?? '';
    const step = stepChart(mode, setup, position, move);
    if (!step) throw new Error(`"${move}" was refused in ${setup.seed}`);
    moves.push(move);
    position = step.position;
  }
}

function advised(mode: Mode, position: Phased, setup: Setup): Move[] {
  const choices = coaches[mode.id]?.advise(position, setup, 'autoplay').choices ?? [];
  return (choices.length > 0 ? choices : mode.offers(position, setup)).map(({ move }) => move);
}

export function runQuest(temper: Temper, seed: string, tier = 1) {
  const setup = setUp(quest, seed, { tier });
  const dice = takeDice(seedRandom(`bot ${seed}`));
  return playOut(quest, setup, (position) => {
    if (temper === 'random') {
      const { move, freeText } = dice.pick(quest.offers(position, setup));
      return freeText ? `${move}a guess` : move;
    }
    const moves = advised(quest, position, setup);
    if (position.phase !== 'fork') return moves[0];
    const won = position.trail.filter(({ isWon }) => isWon);
    const hasWon = (game: GameId) => won.some((spot) => stopAt(setup.content, spot).game === game);
    const favoured = waysOn(position, setup.content).flatMap((spot, index) => {
      const { game } = stopAt(setup.content, spot);
      return (temper === 'curious' ? !hasWon(game) : game === temper) ? numbered('go', index) : [];
    });
    return moves.find((move) => favoured.includes(move)) ?? moves[0];
  });
}

export function orderFor(seed: string, danger: number, more: Partial<Order> = {}): Order {
  const kit = { heroName: 'Rook', gifts: sumOf([]), companions: ['pip', 'agnes'] as const };
  return { seed, danger, isSetPiece: false, ...kit, ...more };
}

/** One stop by itself, played by its game's coach. */
export function runStop(game: GameId, order: Order, rolls = order.seed) {
  const venue = VENUES[game];
  const { options, content } = venue.prepare(order);
  const setup = setUp(venue.mode, rolls, options, content);
  return playOut(venue.mode, setup, (position) => advised(venue.mode, position, setup)[0]);
}

const MOST_TRIES = 2000;

/** Whether the coach wins this very stop on some rolls, which proves that it can be won. */
export function canBeWon(game: GameId, order: Order): boolean {
  for (let tries = 0; tries < MOST_TRIES; tries++)
    if (runStop(game, order, `${order.seed} ${tries}`).isWon) return true;
  return false;
}

/** The first of these seeds in which the curious bot gets home, having won all five games. */
export function grandTour(seeds: Iterable<string>) {
  for (const seed of seeds) {
    const run = runQuest('curious', seed);
    if (run.isWon && finds(run.position, setUp(quest, seed)).includes('feat:all-five')) {
      return { seed, ...run };
    }
  }
  throw new Error('No seed gives that.');
}
