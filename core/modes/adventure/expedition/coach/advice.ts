import { ranked, type Advice, type Choice, type Moment } from '../../../../study/coach';
import { capitalised, listed, percent } from '../../../../game/words';
import { plain } from '../../../../messages/grammar';
import { challengeAt, roomAt, type World } from '../../content/world';
import { routeOf } from '../../moves';
import { matchupAt } from '../combat';
import { beatIn } from '../matchup';
import { toEvent } from '../moves';
import { offersIn } from '../offers';
import type { ExpeditionSetup, Position } from '../position';
import { sightOf } from '../sight';
import type { Plan } from './estimate';
import { rambler, weighMoves, type Weighed } from './moves';
import type { Stop } from './survey';

const STOPS_TOLD = 3;

function describeStop(world: World, position: Position, { room, deed }: Stop): string {
  const there = roomAt(world, room);
  if (sightOf(world, position).get(room) === 'glimpsed') {
    return {
      open: 'open a chest',
      solve: 'solve a puzzle',
      laugh: 'laugh at a joker',
      beat: `beat a ${there.type === 'joker' ? 'joker' : 'creature'}`,
    }[deed];
  }
  if (deed === 'open') return `open the chest at ${there.name}`;
  if (deed === 'solve') return `solve the puzzle at ${there.name}`;
  return `${deed === 'laugh' ? 'laugh at' : 'beat'} ${challengeAt(world, room).creature.name}`;
}

/** "open the chest at Tarn, beat the yeti and make for The Crock". */
export function describePlan(world: World, position: Position, { aim, stops }: Plan): string {
  const told = stops.slice(0, STOPS_TOLD).map((stop) => describeStop(world, position, stop));
  const end = `make for ${roomAt(world, aim.goal).name}`;
  return listed(stops.length > STOPS_TOLD ? [...told, 'go on from there'] : [...told, end]);
}

function summarise(world: World, position: Position, best: Weighed, label: string): string {
  const { phase, room, round } = position;
  if (phase === 'choosing') return `Of the two, ${label} does more for what lies ahead.`;
  if (phase === 'crowded') return `${label}: of all the words, you will miss it least.`;
  if (phase === 'fighting') {
    const beat = beatIn(matchupAt(world, position).rhythm, round);
    return `${capitalised(challengeAt(world, room).creature.name)} has a ${beat} coming. ${label}.`;
  }
  const puzzle = phase === 'atPuzzle' ? 'The puzzle is yours to solve. Otherwise: ' : '';
  const plan = best.plan ? ` Then ${describePlan(world, position, best.plan)}.` : '';
  return `${puzzle}${best.move === 't' ? 'Eat a trifle' : label}.${plan}`;
}

function choiceOf({ move, chance }: Weighed, label: string): Choice {
  // Only a move that wins or loses outright is called certain.
  const told =
    chance === 0 || chance === 1
      ? chance
      : Math.min(0.99, Math.max(0.01, Math.round(100 * chance) / 100));
  return { move, label, value: chance, figure: `${percent(told)} to win the game` };
}

function adviceFrom(
  world: World,
  position: Position,
  weighed: readonly Weighed[],
  others: readonly Choice[] = [],
): Advice {
  const labels = new Map(offersIn(world, position).map(({ move, label }) => [move, plain(label)]));
  const choices = ranked([
    ...weighed.map((each) => choiceOf(each, labels.get(each.move) ?? '')),
    ...others,
  ]);
  const [best] = choices;
  const why = weighed.find(({ move }) => move === best?.move);
  const summary = best && why ? summarise(world, position, why, best.label) : '';
  return { certainty: 'estimate', summary, standing: best?.value, choices };
}

export function adviseExpedition(world: World, position: Position): Advice {
  return adviceFrom(world, position, weighMoves(world, position));
}

/** The puzzles that the player went on to solve. A review counts on those, and on no others. */
export function solvedIn({ setup, points }: Moment<ExpeditionSetup, Position>): number[] {
  const { done = [] } = points.at(-1)?.position ?? {};
  return done.filter((room) => roomAt(setup.content, room).type === 'puzzle');
}

/** As a hint would, but for the puzzles, and with a walk of several steps judged as one move. */
export function judgeExpedition(moment: Moment<ExpeditionSetup, Position>): Advice {
  const {
    setup: { content: world },
    position,
    points,
    at,
  } = moment;
  const solved = solvedIn(moment);
  const { move = '' } = points[at] ?? {};
  const event = move.startsWith('@') ? toEvent(move) : undefined;
  const route = event ? routeOf(world, position, event) : [];
  const journeys = route
    .slice(-1)
    .map((room) =>
      choiceOf(
        rambler(world, position, solved).walk(move, room, route.length),
        `Go to ${roomAt(world, room).name}`,
      ),
    );
  return adviceFrom(world, position, weighMoves(world, position, solved), journeys);
}
