import {
  pathToStateValue,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyStateNode,
  type StateValue,
} from 'xstate';
import type { Phased, Setup } from './setup';

/** Puts a chart in the state whose `id` is the position's phase. */
export function resumeChart(
  chart: AnyStateMachine,
  setup: Setup,
  position: Phased,
): AnyMachineSnapshot {
  return chart.resolveState({
    value: pathToStateValue(chart.getStateNodeById(position.phase).path),
    context: { setup, position, happened: [] },
  });
}

/** The states that a ruleset's chart is in, outermost first. These charts have no parallel regions. */
export function activeStates({ machine, value }: AnyMachineSnapshot): AnyStateNode[] {
  const below = (parent: AnyStateNode, within: StateValue): AnyStateNode[] => {
    const [key = '', deeper] =
      typeof within === 'string' ? [within] : (Object.entries(within)[0] ?? []);
    const node = parent.states[key];
    return node ? [node, ...(deeper ? below(node, deeper) : [])] : [];
  };
  return below((machine as AnyStateMachine).root, value as StateValue);
}
