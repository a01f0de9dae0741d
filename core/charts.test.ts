import { expect, test } from 'vitest';
import { appMachine } from './app/app.machine';
import { drillMachine } from './app/drill.machine';
import { sessionMachine } from './app/session.machine';
import { findMode, modes } from './modes/registry';
import { editorMachine } from './workshop/editor.machine';
import { workshopMachine } from './workshop/workshop.machine';

const nameOf = (node) => ['s', node.machine.id, ...node.path].join('_');
const indented = (lines) => lines.map((line) => `  ${line}`);

function guardName(guard) {
  if (typeof guard === 'string') return guard;
  if (guard.type) return [guard.type, guard.params ?? []].flat().join(' ');
  return `${guard.name}(${guard.guards.map(guardName).join(', ')})`;
}

function eventName({ eventType }) {
  if (eventType.startsWith('xstate.done')) return 'done';
  if (eventType.startsWith('xstate.error')) return 'error';
  return eventType.replace(/^xstate\.after\.(\w+)\..*/, 'after $1');
}

/** One arrow for each pair of states. What a parent does for all its children starts from `any`. */
function arrowsFrom(node) {
  const labels = new Map();
  for (const transition of [...[...node.transitions.values()].flat(), ...(node.always ?? [])]) {
    const target = transition.target?.[0] ?? node;
    const isInward = target.parent === node && node.type === 'compound';
    if (target === node && (node.type !== 'atomic' || !transition.actions.length)) continue;
    const ends = `${nameOf(node)}${isInward ? '_any' : ''} --> ${nameOf(target)}`;
    const guard = transition.guard && `[${guardName(transition.guard)}]`;
    const label = [eventName(transition), guard].filter(Boolean).join(' ');
    labels.set(ends, [...(labels.get(ends) ?? []), label]);
  }
  const arrows = [...labels].map(([ends, each]) =>
    [ends, each.join(', ')].filter(Boolean).join(': '),
  );
  return [...arrows, ...Object.values(node.states).flatMap(arrowsFrom)];
}

/** A game's state holds that game's chart. */
const gameIn = (node) => node.parent?.key === 'playing' && findMode(node.key)?.chart.root;

function stateOf(node, withGames) {
  const invoked = node.invoke.map(({ src }) => ` (${src})`).join('');
  const tags = node.tags.map((tag) => ` · ${tag}`).join('');
  const inner = statesIn((withGames && gameIn(node)) || node, withGames);
  return [
    `state "${node.key}${invoked}${tags}" as ${nameOf(node)}`,
    ...(inner.length > 0 ? [`state ${nameOf(node)} {`, ...indented(inner), '}'] : []),
    ...(node.type === 'final' ? [`${nameOf(node)} --> [*]`] : []),
  ];
}

function statesIn(parent, withGames) {
  const children = Object.values(parent.states);
  if (parent.type !== 'compound') return children.flatMap((child) => stateOf(child, withGames));
  const leadsInward = [...parent.transitions.values()]
    .flat()
    .some(({ target }) => target?.[0].parent === parent);
  return [
    `[*] --> ${nameOf(parent.initial.target[0])}`,
    ...(leadsInward ? [`state "any" as ${nameOf(parent)}_any`] : []),
    ...children.flatMap((child) => stateOf(child, withGames)),
  ];
}

function section(title, node, withGames = false) {
  // Mermaid moves a state into the last box that mentions it, so every arrow stands outside them all.
  const charts = [node, ...(withGames ? modes.map(({ chart }) => chart.root) : [])];
  const lines = indented([...statesIn(node, withGames), ...charts.flatMap(arrowsFrom)]);
  return [`## ${title}`, '', '```mermaid', 'stateDiagram-v2', ...lines, '```', ''].join('\n');
}

test('the diagrams in the docs are those of the machines', async () => {
  const page = [
    '# The charts\n',
    'Generated from the machines by `npm run unit -- charts --update`; a test fails when this page is out of date.',
    'The outermost boxes are regions, which are all active at once. Guards stand in square brackets, and what a state',
    'invokes in round ones. An arrow without an event is taken at once, and one from "any" leaves whichever state is active.\n',
    section('The whole app, with each game inside its state', appMachine.root, true),
    'The rest of this page shows its larger parts at a size that can be read.\n',
    section('Screens', appMachine.states.screen),
    section('Dialogs', appMachine.states.dialog),
    section('A session', sessionMachine.root),
    section('A drill: find the better move', drillMachine.root),
    section('The workshop', workshopMachine.root),
    section('A draft in the workshop', editorMachine.root),
    ...modes.map(({ title, chart }) => section(title, chart.root)),
  ];
  await expect(page.join('\n')).toMatchFileSnapshot('../docs/charts.md');
});
