import { uniq } from 'es-toolkit';
import { expect, test } from 'vitest';
import { appMachine } from './app/app.machine';
import { drillMachine } from './app/session/drill.machine';
import { sessionMachine } from './app/session/session.machine';
import { importChart } from './modes/raid/files/import.machine';
import { modes } from './modes/registry';
import { editorMachine } from './workshop/editor/editor.machine';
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

function stateOf(node) {
  const invoked = node.invoke.map(({ src }) => ` (${src})`).join('');
  const tags = node.tags.map((tag) => ` · ${tag}`).join('');
  const inner = statesIn(node);
  return [
    `state "${node.key}${invoked}${tags}" as ${nameOf(node)}`,
    ...(inner.length > 0 ? [`state ${nameOf(node)} {`, ...indented(inner), '}'] : []),
    ...(node.type === 'final' ? [`${nameOf(node)} --> [*]`] : []),
  ];
}

function statesIn(parent) {
  const children = Object.values(parent.states);
  if (parent.type !== 'compound') return children.flatMap((child) => stateOf(child));
  const leadsInward = [...parent.transitions.values()]
    .flat()
    .some(({ target }) => target?.[0].parent === parent);
  return [
    `[*] --> ${nameOf(parent.initial.target[0])}`,
    ...(leadsInward ? [`state "any" as ${nameOf(parent)}_any`] : []),
    ...children.flatMap((child) => stateOf(child)),
  ];
}

function section(title, node) {
  // Mermaid moves a state into the last box that mentions it, so every arrow stands outside them all.
  const lines = indented([...statesIn(node), ...arrowsFrom(node)]);
  return [`## ${title}`, '', '```mermaid', 'stateDiagram-v2', ...lines, '```', ''].join('\n');
}

test('the diagrams in the docs are those of the machines', async () => {
  const page = [
    '# The charts\n',
    'Generated from the machines by `npm run unit -- charts --update`; a test fails when this page is out of date.',
    'The outermost boxes are regions, which are all active at once. Guards stand in square brackets, and what a state',
    'invokes in round ones. An arrow without an event is taken at once, and one from "any" leaves whichever state is active.\n',
    section('The whole app', appMachine.root),
    'While a game is played, its session steps one of the games’ charts, which come last on this page.\n',
    section('Screens', appMachine.states.screen),
    section('Dialogs', appMachine.states.dialog),
    section('Closing the window', appMachine.states.window),
    section('Opening a raid’s files', importChart([], {}).root),
    section('A session', sessionMachine.root),
    section('A drill: find the better move', drillMachine.root),
    section('The workshop', workshopMachine.root),
    section('A draft in the workshop', editorMachine.root),
    ...uniq(modes.flatMap(({ rulesets }) => rulesets.map(({ chart }) => chart))).map(
      ({ id, root }) => section(`The ruleset "${id}"`, root),
    ),
  ];
  await expect(page.join('\n')).toMatchFileSnapshot('../docs/dev/charts.md');
});
