import { expect, test } from 'vitest';
import { assign, createMachine, getMicrosteps } from 'xstate';
import { getShortestPaths, getStateNodes } from 'xstate/graph';
import { toSummary } from '../game/restore';
import { dungeon } from '../modes/dungeon/mode';
import { runBot } from '../modes/dungeon/testing/bots';
import { raid } from '../modes/raid/mode';
import { scenarioOf } from '../modes/raid/testing/battles';
import { modes } from '../modes/registry';
import { troll } from '../modes/troll/mode';
import { COMMANDS } from '../shortcuts';
import { after, findSeed, start, wander } from '../testing/play';
import { appMachine } from './app.machine';
import { drillMachine } from './drill.machine';
import { sessionMachine } from './session.machine';

/** The states that a walk of the graph never enters, though it looks into every step of a transition. */
function unreached(machine, ...walks) {
  const left = new Map(getStateNodes(machine).map((node) => [node.id, node.path.join('.')]));
  const strike = (snapshot) =>
    left.forEach((path, id) => snapshot.matches(path) && left.delete(id));
  for (const { events, key, input } of walks) {
    const serializeState = (snapshot) => JSON.stringify([snapshot.value, key(snapshot.context)]);
    for (const { state } of getShortestPaths(machine, { events, serializeState, input })) {
      strike(state);
      for (const event of events(state))
        getMicrosteps(machine, state, event).forEach(([step]) => strike(step));
    }
  }
  return [...left.values()];
}

/** The events of every `after` in a chart. */
const timersOf = (machine) =>
  getStateNodes(machine).flatMap((node) =>
    node.after.map(({ eventType }) => ({ type: eventType })),
  );

test('every state of the app is reached', () => {
  const games = modes.map((mode) => start(mode));
  const lost = wander(start(troll), 99);
  const done = (path, ...outputs) => {
    const [{ id }] = appMachine.getStateNodeById(path).invoke;
    return outputs.map((output) => ({ type: `xstate.done.actor.${id}`, output }));
  };
  const screens = [
    ...done('emberhall.screen.starting', { place: null }, { place: 'game' }),
    ...['hall', 'library', 'deleted', 'scores'].map((type) => ({ type })),
    ...['play', 'study'].map((type) => ({ type, source: { from: 'library', id: 'game' } })),
    { type: 'merge', incoming: {} },
    ...done('opening', ...games, undefined),
  ];
  const dialogs = [
    ...done('emberhall.screen.starting', { place: 'game' }),
    ...done('opening', lost),
    ...Object.keys(COMMANDS).map((type) => ({ type })),
    ...['keys', 'rename', 'firstHint', 'report', 'remove', 'unsaved'].map((kind) => ({
      type: 'showDialog',
      dialog: { kind },
    })),
    { type: 'files', opened: { files: [], problems: [{}] } },
    ...done('emberhall.dialog.readingFiles', { dialog: { kind: 'problems' } }),
    ...done('emberhall.dialog.loadingMode', { kind: 'newGame' }),
  ];
  const questions = [
    ...done('emberhall.screen.starting', { place: null, games: [toSummary(games[0])] }),
    { type: 'study', source: { from: 'library', id: 'game' } },
    { type: 'confirm' },
  ];
  const studies = [
    ...done('emberhall.screen.starting', { place: null }),
    { type: 'study', source: { from: 'library', id: 'game' } },
    ...done('opening', lost),
    { type: 'reviewed', review: { mistakes: [{ at: 0 }] } },
    ...['find', 'practice'].map((type) => ({ type })),
    ...done('emberhall.screen.practice.dealing', []),
  ];
  const workshop = [
    ...done('emberhall.screen.starting', { place: null, draft: 'draft' }),
    ...done('emberhall.screen.workshop.loading', createMachine({})),
  ];
  const others = [
    ...done('emberhall.screen.starting', { place: null }),
    { type: 'input', intent: { type: 'help' } },
    { type: 'today' },
    { type: 'chronicle' },
    ...done('emberhall.screen.chronicle.loading', []),
    { type: 'saving', failure: 'the disk is full' },
    ...timersOf(appMachine),
  ];
  const walks = [screens, dialogs, studies, questions, workshop, others].map((events) => ({
    events: (state) => events.filter((event) => state.can(event)),
    key: ({ shown, opening, held }) => [shown, opening?.into, held.length > 0],
  }));
  expect(unreached(appMachine, ...walks)).toEqual([]);
});

test('every state of a session is reached', () => {
  const isTimed = ({ phase }) => phase === 'hurrying';
  const seed = findSeed((each) => runBot('careful', each).positions.some(isTimed));
  const { moves, positions } = runBot('careful', seed);
  const timed = after(start(dungeon, { seed }), moves.slice(0, positions.findIndex(isTimed)));
  const calm = { isCovered: false, isAway: false, isCoached: false, timeFactor: 1 };
  const machine = sessionMachine.provide({ actions: { readTime: assign({ now: 1 }) } });
  const events = [
    ...[{}, { isCovered: true }, { isCoached: true }, { timeFactor: 3 }].map((change) => ({
      type: 'conditions',
      conditions: { ...calm, ...change },
    })),
    { type: 'failed', cause: 'it is tired' },
    { type: 'drive', driver: { kind: 'script', pauseMs: 40 } },
    ...timersOf(machine),
  ];
  const walks = [
    { game: timed },
    { game: { ...timed, happened: [] } },
    { game: start(raid, { content: scenarioOf({ playerScript: 'Wren;attack;Ogre' }) }) },
    {
      game: after(start(troll, { options: { rules: 'practice' } }), 'y'.repeat(100)),
      isReplay: true,
    },
  ].map((input) => ({
    input: { ...input, conditions: calm },
    events: (state) => events.filter((event) => state.can(event)),
    key: ({ conditions }) => conditions,
  }));
  expect(unreached(machine, ...walks)).toEqual([]);
});

test('every state of a drill is reached', () => {
  const machine = drillMachine.provide({ actions: { report: () => undefined } });
  const events = [{ type: 'try', move: 'y' }, { type: 'reveal' }, { type: 'next' }];
  const input = [{ game: start(troll), mistake: { goodMoves: ['y'] } }];
  expect(
    unreached(machine, { input, events: () => events, key: ({ left }) => left.length }),
  ).toEqual([]);
});
