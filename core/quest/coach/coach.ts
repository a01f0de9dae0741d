import {
  lastWord,
  type Advice,
  type Choice,
  type Coach,
  type Moment,
  type Point,
} from '../../study/coach';
import { byFigures } from '../../study/review';
import { percent } from '../../game/words';
import type { GameId } from '../gifts';
import type { Happening, Hero, Options, Position, QuestSetup, Visit } from '../position';
import { nameOf, type Road } from '../road';
import { setupAt } from '../stops/visit';
import { between, chanceAt, stakesAt, type Stakes } from './prospects';
import { adviseOnRoad, explainOnRoad } from './road-advice';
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
  const first = at - visit.moves;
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
    at: visit.moves,
  };
}

/** The hero is the same object for the whole of a stop, and so are its stakes. */
const stakesOf = new WeakMap<Hero, Stakes>();

/** Puts a game's own advice on the quest's scale. */
function widened(advice: Advice, visit: Visit, position: Position, setup: QuestSetup): Advice {
  const stakes = stakesOf.get(position.hero) ?? stakesAt(visit.entry, position, setup);
  stakesOf.set(position.hero, stakes);
  const worth = (value: number): number => between(stakes, asChance(visit.game, value));
  const choices = advice.choices.map((choice): Choice => ({
    ...choice,
    value: worth(choice.value),
    expected: worth(choice.expected ?? choice.value),
  }));
  const standing =
    advice.standing === undefined
      ? between(stakes, chanceAt(visit.entry, position.hero, setup))
      : worth(advice.standing);
  const summary = `${advice.summary} Win this stop and you get home about ${percent(stakes.ifWon)} of the time; lose it, ${percent(stakes.ifLost)}.`;
  return { certainty: 'estimate', summary, standing, choices };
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
  measure: 'Chance of getting home',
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
    const { choices } = judgeInside(inner, coach);
    const own = (choice: Choice): Choice =>
      choices.find(({ move }) => move === choice.move) ?? choice;
    const played = own(comparison.played);
    const best = own(comparison.best);
    const explanation = coach.explain?.(inner, { played, best }) ?? byFigures(played, best);
    const where = [nameOf(setup.content, visit.entry), explanation.where]
      .filter(Boolean)
      .join(', ');
    return { ...explanation, where };
  },
};
