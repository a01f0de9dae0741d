import { lowerFirst } from 'es-toolkit';
import { roughly } from '../../game/words';
import {
  lastWord,
  withDice,
  type Advice,
  type Coach,
  type Habit,
  type Moment,
  type Point,
} from '../../study/coach';
import { GAME_IDS, GAME_TITLES, type GameId } from '../gifts';
import type { Happening, Hero, Options, Position, QuestSetup, Visit } from '../position';
import { stopAt, type Road } from '../road';
import { setupAt } from '../stops/visit';
import { between, chanceAt, stakesAt, type Stakes } from './prospects';
import { adviseOnRoad, explainOnRoad, ROAD_HABITS } from './road-advice';
import { STOP_COACHES } from './stop-coaches';

type QuestMoment = Moment<QuestSetup, Position, Happening>;

/** A raid's coach puts victories above half, the fastest highest. Here one is nearly as good as another. */
function asChance(game: GameId, value: number): number {
  return game === 'raid' ? Number(value > 0.5) * 0.99 + value / 100 : value;
}

function visitIn({ phase, visit }: Position): Visit | undefined {
  return phase === 'stop' ? visit : undefined;
}

/** The stop as a game of its own, from its first position to its last. */
function innerMoment({ setup, points, at }: QuestMoment, visit: Visit): Moment {
  // A hint has only the position in hand.
  const first = Math.max(0, at - visit.moves);
  const inner: Point[] = [];
  for (const { position, happened, move } of points.slice(first)) {
    if (!position.visit) break;
    inner.push({
      position: position.visit.position,
      happened: happened.flatMap((each) => (each.type === 'inside' ? [each.happening] : [])),
      move: position.phase === 'stop' ? move : undefined,
    });
  }
  return {
    setup: setupAt(visit.entry, setup),
    position: visit.position,
    points: inner,
    at: at - first,
  };
}

/** The hero is the same object for the whole of a stop, and so are its stakes. */
const stakesOf = new WeakMap<Hero, Stakes>();

/** A move keeps the value that its own game gives it, and so its grade. The standing is the whole quest's. */
function widened(
  advice: Advice,
  visit: Visit,
  position: Position,
  { content }: QuestSetup,
): Advice {
  const stakes = stakesOf.get(position.hero) ?? stakesAt(visit.entry, position, content);
  stakesOf.set(position.hero, stakes);
  const worth = (value: number): number => between(stakes, asChance(visit.game, value));
  return {
    ...advice,
    certainty: 'estimate',
    summary:
      roughly(stakes.ifWon) === roughly(stakes.ifLost)
        ? advice.summary
        : `${advice.summary} Win this stop and you get home ${roughly(stakes.ifWon)} of the time; lose it, ${roughly(stakes.ifLost)}.`,
    standing:
      advice.standing === undefined
        ? between(stakes, chanceAt(visit.entry, position, content))
        : worth(advice.standing),
    goal: `${position.trail.length} ${advice.goal ?? ''}`,
    choices: advice.choices.map((choice) => ({
      ...choice,
      figure: `in this stop, ${choice.figure}`,
      expected: worth(choice.expected ?? choice.value),
    })),
  };
}

function adviseOutside(position: Position, setup: QuestSetup): Advice {
  return position.fate
    ? lastWord('The quest is over.', position.phase === 'home')
    : adviseOnRoad(position, setup);
}

function judgeInside(moment: Moment, coach: Coach): Advice {
  return coach.judge?.(moment) ?? coach.advise(moment.position, moment.setup, 'review');
}

/** Inside a stop, the advice and the reasons are those of that game's own coach. */
export const questCoach: Coach<Options, Road, Position, Happening> = {
  measure: 'Your chance, with careful play',
  habits: Object.fromEntries([
    ...Object.entries<Habit>(ROAD_HABITS),
    ...GAME_IDS.flatMap((game) =>
      Object.entries(STOP_COACHES[game].habits).map(
        ([id, { name, advice }]) =>
          [`${game} ${id}`, { name: `${GAME_TITLES[game]}: ${lowerFirst(name)}`, advice }] as const,
      ),
    ),
  ]),

  withDice({ visit, ...position }, random) {
    return {
      ...position,
      ...(visit && { visit: { ...visit, position: withDice(visit.position, random) } }),
    };
  },

  advise(position, setup, effort) {
    const visit = visitIn(position);
    if (!visit) return adviseOutside(position, setup);
    const advice = STOP_COACHES[visit.game].advise(
      visit.position,
      setupAt(visit.entry, setup),
      effort,
    );
    return widened(advice, visit, position, setup);
  },
  judge(moment) {
    const { position, setup } = moment;
    const visit = visitIn(position);
    if (!visit) return adviseOutside(position, setup);
    return widened(
      judgeInside(innerMoment(moment, visit), STOP_COACHES[visit.game]),
      visit,
      position,
      setup,
    );
  },
  explain(moment, comparison) {
    const { position, setup } = moment;
    const visit = visitIn(position);
    if (!visit) return explainOnRoad(position, setup, comparison);
    const inner = innerMoment(moment, visit);
    const coach = STOP_COACHES[visit.game];
    const explanation = coach.explain(inner, comparison);
    const where = [stopAt(setup.content, visit.entry).name, explanation.where]
      .filter(Boolean)
      .join(', ');
    return {
      ...explanation,
      where,
      habit: explanation.habit && `${visit.game} ${explanation.habit}`,
    };
  },
};
