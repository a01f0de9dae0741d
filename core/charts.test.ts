import { expect, test } from 'vitest';
import { appMachine } from './app.machine';
import { modes } from './modes/registry';

const nameOf = (node) => ['s', ...node.path].join('_');

function guardName(guard) {
  if (typeof guard === 'string') return guard;
  if (guard.type) return [guard.type, ...Object.values(guard.params ?? {})].join(' ');
  return `${guard.name}(${guard.guards.map(guardName).join(', ')})`;
}

function statesIn(parent) {
  const [initial] = parent.initial.target;
  return [
    `[*] --> ${nameOf(initial)}`,
    ...Object.values(parent.states).flatMap((node) => [
      `state "${node.key}" as ${nameOf(node)}`,
      ...(node.type === 'final' ? [`${nameOf(node)} --> [*]`] : []),
      ...(node.type === 'compound' ? [`state ${nameOf(node)} {`, ...statesIn(node), '}'] : []),
    ]),
  ];
}

function arrowsFrom(node) {
  const arrows = [...[...node.transitions.values()].flat(), ...(node.always ?? [])].flatMap(
    ({ eventType, guard, target }) => {
      if (!target && !node.parent) return [];
      const event = eventType.startsWith('xstate.done') ? 'done' : eventType;
      const label = [event, guard && `[${guardName(guard)}]`].filter(Boolean).join(' ');
      const from = node.parent ? nameOf(node) : 'anywhere';
      return `${from} --> ${nameOf(target?.[0] ?? node)}${label && `: ${label}`}`;
    },
  );
  return [...arrows, ...Object.values(node.states).flatMap(arrowsFrom)];
}

function section(title, { root }) {
  const lines = [...statesIn(root), ...arrowsFrom(root)].map((line) => `  ${line}`);
  return [`## ${title}`, '', '```mermaid', 'stateDiagram-v2', ...lines, '```', ''].join('\n');
}

test('the diagrams in the docs are those of the machines', async () => {
  const page = [
    '# The charts\n',
    'Generated from the machines by `npm run unit -- charts --update`; a test fails when this page is out of date.',
    'Guards stand in brackets, and an arrow without an event is taken at once.\n',
    section('The app', appMachine),
    ...modes.map(({ title, chart }) => section(title, chart)),
  ];
  await expect(page.join('\n')).toMatchFileSnapshot('../docs/charts.md');
});
