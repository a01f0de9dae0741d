import { partition } from 'es-toolkit';
import type { Move } from '../../../../game/setup';
import { wordedOffers } from '../../../../game/situation';
import { memoize } from '../../../../memoize';
import { plain } from '../../../../messages/grammar';
import { present } from '../../../../present';
import { RAID_IDEAS } from '../../../../puzzles/kinds';
import { Maze } from '../../../../puzzles/maze';
import {
  lastWord,
  ranked,
  type Advice,
  type Choice,
  type Coach,
  type Effort,
} from '../../../../study/coach';
import { VERBS, type Scenario } from '../../content/scenario';
import { BASE, WAIT, type Play } from '../../search/arena';
import { openingOf } from '../../search/fastest';
import { isExact, type Judgement } from '../../search/judge';
import { victoryIn } from '../../search/rating';
import { Solver, type Analysis } from '../../search/solver';
import { raidSpace } from '../../search/space';
import { figureOf, onEnding, onProspects, TOO_LONG } from '../../search/wording';
import { isMeantFor, labelOf, offers, waitOf } from '../commands';
import { BEGIN, toAction, toMove } from '../moves';
import { builtInOf, parOf, parText } from '../par';
import { mayTake, type Happening, type Options, type Position, type RaidSetup } from '../position';
import { fighterAt, rosterOf, type Roster } from '../roster';
import { HEAL_COST, isAlive, type Action } from '../rules';
import { SCREEN } from '../words/messages';
import { RAID_HABITS } from './habits';
import { explain } from './reasons';
import { scaleOf, standingOf, withTimeLost, type Scale } from './scale';

/** A million is about a hundredth of a second. */
const WORK: Record<Effort, number> = { hint: 7_000_000, review: 7_000_000, autoplay: 2_000_000 };
/** Shared among all the positions of a review, so that a long battle takes no longer than a short one. */
const WORK_OF_A_REVIEW = 180_000_000;

interface Study extends Scale {
  readonly solver: Solver;
}

const studyOf = memoize((setup: RaidSetup): Study => {
  const scale = scaleOf(setup);
  return { ...scale, solver: new Solver(scale.roster) };
});

function playOf(action: Action, { actor, battle }: Position): Play {
  if (action === 'pass') return WAIT;
  const receiver = action.whom === 'target' ? (battle.target[actor] ?? null) : action.whom;
  return receiver !== null && isAlive(battle, receiver) ? BASE[action.verb] + receiver : WAIT;
}

function isWait(action: Action, position: Position): boolean {
  return toMove(action) === waitOf(position);
}

/** Legal, though never offered: a review must value whatever was typed or scripted. */
function unoffered({ actor, battle }: Position, roster: Roster): Action[] {
  const dead = roster.fighters.flatMap(({ seat }) => (isAlive(battle, seat) ? [] : [seat]));
  const actions = VERBS.flatMap((verb) =>
    ['target' as const, ...dead].map((whom) => ({ verb, whom })),
  );
  return mayTake('pass', actor, roster) ? [...actions, 'pass'] : actions;
}

/** Those aimed at the side that their verb is meant for come first, and so win a tie. Waiting is next. */
function actionsAt(position: Position, setup: RaidSetup, effort: Effort): Action[] {
  const { actor, battle } = position;
  const roster = rosterOf(setup.content);
  const canHeal = roster.fighters[actor]?.heal !== 0 && (battle.mana[actor] ?? 0) >= HEAL_COST;
  const isNatural = (action: Action): boolean =>
    action !== 'pass' &&
    action.whom !== 'target' &&
    (action.verb !== 'heal' || canHeal) &&
    isMeantFor(action.verb, fighterAt(roster, action.whom));
  const offered = wordedOffers(offers(position, setup), setup).flatMap(
    ({ move }) => toAction(move) ?? [],
  );
  const [natural, others] = partition(offered, isNatural);
  return [
    ...natural,
    ...partition(others, (action) => isWait(action, position)).flat(),
    ...(effort === 'review' ? unoffered(position, roster) : []),
  ];
}

/** As the card that makes it is called. */
function nameOf(action: Action, position: Position, roster: Roster): string {
  return plain(isWait(action, position) ? SCREEN.wait : labelOf(action, roster));
}

function choiceOf(move: Move, label: string, judgement: Judgement, study: Study): Choice {
  const raw = judgement.plan.rating;
  const value = standingOf(raw, study);
  const figure = figureOf(judgement, study.roster);
  return { move, label, value, figure, raw, isUnproved: !isExact(judgement) };
}

function rank(actions: Action[], { plays, next }: Analysis, at: Position, study: Study): Choice[] {
  const advised = plays.get(next);
  return actions
    .flatMap((action) => {
      const judgement = plays.get(playOf(action, at));
      return judgement ? [{ action, judgement, isAdvised: Number(judgement === advised) }] : [];
    })
    .sort((a, b) => b.judgement.plan.rating - a.judgement.plan.rating || b.isAdvised - a.isAdvised)
    .map(({ action, judgement }) =>
      choiceOf(toMove(action), nameOf(action, at, study.roster), judgement, study),
    );
}

function onNext(
  { next, plays }: Analysis,
  actions: Action[],
  position: Position,
  roster: Roster,
): string {
  if (position.phase !== 'choosing') return '';
  const { name } = fighterAt(roster, position.actor);
  const advised = plays.get(next);
  const action = actions.find((candidate) => {
    const play = playOf(candidate, position);
    return advised ? plays.get(play) === advised : play === next;
  });
  if (!action) return `Next, ${name} should mark time.`;
  return `Next, ${name}: ${nameOf(action, position, roster)}${next === WAIT && !isWait(action, position) ? ', to mark time' : ''}.`;
}

/** A first hint says only whether par is in reach, and what kind of thing to look for. */
function ideaAt({ plan }: Judgement, setup: RaidSetup): string {
  const par = parOf(setup);
  if (!par || !('turns' in par)) return 'Read what each boss will do next, and who cannot take it.';
  const reach =
    plan.rating >= victoryIn(par.turns)
      ? 'Par is still within reach.'
      : 'Par is out of reach from here.';
  return `${reach} ${builtInOf(setup)?.idea ?? ''}`.trim();
}

/** In a puzzle a slow victory is no better than a defeat. */
function withinPar(ranking: readonly Choice[], position: Position, { content }: RaidSetup): Advice {
  const { arena } = openingOf(content).field;
  const maze = mazeOf(content);
  const state = arena.stateOf(position);
  const choices = ranked(
    ranking.map((choice) => {
      const play = playOf(present(toAction(choice.move)), position);
      const wins = maze.from(maze.space.after(state, play)) !== undefined;
      return {
        ...choice,
        value: Number(wins),
        figure: wins ? 'wins in par' : 'misses par',
        isUnproved: false,
      };
    }),
  );
  const { value, label } = present(choices[0]);
  const lost = 'Par is out of reach from here. Start over, and try another way.';
  return {
    certainty: 'exact',
    summary: value ? `${label}.` : lost,
    idea:
      value && content.puzzle
        ? `Par is still within reach. ${RAID_IDEAS[content.puzzle.idea].nudge}`
        : lost,
    standing: value,
    choices,
  };
}

const mazeOf = memoize(
  (content: Scenario) => new Maze(raidSpace(openingOf(content).field, content.par?.turns ?? 0)),
);

interface Request {
  readonly work: number;
  /** Valued first, since in a large battle the work runs out before the last action. */
  readonly played?: Action;
}

function advise(
  position: Position,
  setup: RaidSetup,
  effort: Effort,
  { work, played }: Request = { work: WORK[effort] },
): Advice {
  const study = studyOf(setup);
  const { roster, solver, par } = study;
  const { phase } = position;
  if (phase === 'withdrawn') return lastWord('You withdrew.');
  if (phase === 'overdue') return lastWord('Par has gone by.');
  const actions = phase === 'choosing' ? actionsAt(position, setup, effort) : [];
  const asked = [...(played ? [played] : []), ...actions].map((action) => playOf(action, position));
  const analysis = solver.analyse(position, asked, work, effort !== 'review');
  const { best } = analysis;
  const nextAction = onNext(analysis, actions, position, roster);
  if (!best) {
    return { certainty: 'estimate', summary: `${TOO_LONG} ${nextAction}`.trim(), choices: [] };
  }
  const isOver = phase !== 'choosing' && phase !== 'briefing';
  if (setup.content.puzzle && phase === 'choosing')
    return withinPar(rank(actions, analysis, position, study), position, setup);
  const verdict = isOver ? onEnding(best, roster) : onProspects(best, roster);
  return {
    certainty: isExact(best) ? 'exact' : 'estimate',
    summary: [verdict, par && `Par is ${parText(par)}.`, nextAction].filter(Boolean).join(' '),
    standing: setup.content.puzzle
      ? Number(phase !== 'defeat')
      : standingOf(best.plan.rating, study),
    idea: phase === 'choosing' ? ideaAt(best, setup) : undefined,
    choices:
      phase === 'briefing'
        ? wordedOffers(offers(position, setup), setup).map(({ move, label }) => ({
            ...choiceOf(move, label, best, study),
            ...(setup.content.puzzle && { value: Number(move === BEGIN) }),
          }))
        : rank(actions, analysis, position, study),
  };
}

export const raidCoach: Coach<Options, Scenario, Position, Happening> = {
  measure: 'The best result still within reach (above the line, a victory)',
  measureOf: ({ content }) => content.puzzle && 'Whether you could still win in par',
  habits: RAID_HABITS,
  advise,
  judge({ position, setup, points, at }) {
    const work = Math.min(WORK.review, WORK_OF_A_REVIEW / points.length);
    const played = toAction(points[at]?.move ?? '');
    const advice = advise(position, setup, 'review', { work, played });
    if (setup.content.puzzle) return advice;
    return { ...advice, choices: withTimeLost(advice.choices, position, rosterOf(setup.content)) };
  },
  explain,
};
