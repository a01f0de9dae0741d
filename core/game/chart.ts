import { initialTransition, transition, type AnyMachineSnapshot } from 'xstate';
import { activeStates, resumeChart } from './chart-states';
import type { Ruleset } from './ruleset';
import type { Move, Phased, Setup, Step } from './setup';

/** The context, and the input, of every ruleset's chart. */
export interface ChartContext<GameSetup, Position, Happening> extends Step<Position, Happening> {
  readonly setup: GameSetup;
}

/** For a chart's `assign`: takes a rule's result, after what has already happened in this move. */
export function apply<Position, Happening>(
  context: Step<Position, Happening>,
  step: Step<Position, NoInfer<Happening>>,
): Step<Position, Happening> {
  return { position: step.position, happened: [...context.happened, ...step.happened] };
}

/** For a chart's `assign`: reports something that changes no figure. */
export function tell<Position, Happening>(
  context: Step<Position, Happening>,
  ...happened: NoInfer<Happening>[]
): Step<Position, Happening> {
  return apply(context, { position: context.position, happened });
}

function settle<Position extends Phased, Happening>(
  snapshot: AnyMachineSnapshot,
): Step<Position, Happening> {
  if (snapshot.status === 'error') throw snapshot.error;
  const resting = activeStates(snapshot).at(-1);
  const { position, happened } = snapshot.context as Step<Position, Happening>;
  return { position: { ...position, phase: resting?.id }, happened };
}

export function openChart<Options, Content, Position extends Phased, Happening>(
  rules: Ruleset<Options, Content, Position, Happening>,
  setup: Setup<Options, Content>,
): Step<Position, Happening> {
  const input = { setup, position: rules.begin(setup), happened: [] };
  const [snapshot] = initialTransition(rules.chart, input) as [AnyMachineSnapshot, unknown];
  return settle(snapshot);
}

/** Sends one move through a ruleset's chart. Gives nothing if the chart does not take it. */
export function stepChart<Options, Content, Position extends Phased, Happening>(
  rules: Pick<Ruleset<Options, Content, Position, Happening>, 'chart' | 'toEvent' | 'narrate'>,
  setup: Setup<Options, Content>,
  position: Position,
  move: Move,
): Step<Position, Happening> | undefined {
  const event = rules.toEvent(move);
  if (!event) return undefined;
  const before = resumeChart(rules.chart, setup, position);
  if (before.status !== 'active') return undefined;
  // `transition` first starts whatever logic it is given; this one starts where we are, not anew.
  const resumed = {
    transition: rules.chart.transition.bind(rules.chart),
    getInitialSnapshot: () => before,
    getPersistedSnapshot: () => before,
  };
  const [after] = transition(resumed, before, event) as [AnyMachineSnapshot, unknown];
  return after === before ? undefined : settle(after);
}
