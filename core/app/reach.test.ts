// Every state is reached as a player reaches it: by keys, buttons, files and the clock.
import { expect, test } from 'vitest';
import { waitFor } from 'xstate';
import { getStateNodes } from 'xstate/graph';
import { toSave } from '../game/saves/restore';
import { tiles } from '../modes/2048/mode';
import { dungeon } from '../modes/dungeon/mode';
import { runBot } from '../modes/dungeon/testing/bots';
import { importChart } from '../modes/raid/files/import.machine';
import { modes } from '../modes/registry';
import { troll } from '../modes/troll/mode';
import { after, findSeed, legalMoves, start, wander } from '../testing/play';
import { editorMachine } from '../workshop/editor/editor.machine';
import { workshopMachine } from '../workshop/workshop.machine';
import { appMachine } from './app.machine';
import { drillMachine } from './session/drill.machine';
import { sessionMachine } from './session/session.machine';
import { launch, launchIn, startApp } from './testing/fake-app';

const MACHINES = [appMachine, sessionMachine, drillMachine];
const unreached = new Set(
  MACHINES.flatMap(getStateNodes).flatMap(({ id, type }) => (type === 'history' ? [] : id)),
);

/** Looks into every step of a transition, and so sees the passing states too. */
function inspect({ type, snapshot }) {
  if (!snapshot?.machine || !['@xstate.microstep', '@xstate.snapshot'].includes(type)) return;
  for (const { id, path } of getStateNodes(snapshot.machine)) {
    if (snapshot.matches(path.join('.'))) unreached.delete(id);
  }
}

const fled = after(start(troll, { id: 'fled', options: { rules: 'safe' } }), 'yyn');
const midway = wander(start(tiles, { id: 'midway' }), 40);
const library = (id) => ({ from: 'library', id });

async function roundTheHall() {
  const app = await launch({ games: [fled, midway], inspect });
  await app.input('today', 'scores', 'library', 'deleted', 'chronicle', 'workshop', 'hall');
  await app.input('settings', 'about', 'help', 'newGame');
  const [summary] = app.context.games;
  for (const dialog of [
    { kind: 'keys' },
    { kind: 'rename', summary },
    { kind: 'remove', games: [] },
    { kind: 'report', game: fled },
    { kind: 'opened', modeId: 'troll' },
  ]) {
    await app.send({ type: 'showDialog', dialog });
  }
  for (const text of ['Dear diary', JSON.stringify(toSave(fled))]) {
    await app.input({ type: 'files', opened: { files: [{ name: 'file', text }], problems: [] } });
  }
  for (const { id } of modes) {
    await (await app.input('hall')).send({ type: 'enterDoor', modeId: id });
    await app.begin(id);
  }
}

async function studying() {
  const app = await launchIn(midway, {
    games: [fled, midway],
    settings: { knowsAssisted: false },
    inspect,
  });
  app.play(legalMoves(midway).slice(0, 1));
  await app.input('coach');
  await app.send({ type: 'confirm' });
  await app.coaches.answer();
  app.session.send({ type: 'drive', driver: { kind: 'coach', pauseMs: 40 } });
  await app.coaches.answer();
  await app.send({ type: 'study', source: library('midway') });
  await app.send({ type: 'study', source: library('fled') });
  await app.coaches.answer();
  await app.send({ type: 'find' });
  for (const event of [{ type: 'try', move: 'n' }, { type: 'reveal' }, { type: 'next' }])
    app.actor.getSnapshot().children.drill.send(event);
  await app.input('practice');
  await app.send({ type: 'drillMistakes' });
  app.actor.getSnapshot().children.drill.send({ type: 'try', move: 'y' });
}

async function spoiling() {
  const app = await launch({
    games: [wander(start(tiles, { options: { size: 6 } }), 400)],
    inspect,
  });
  await app.send({ type: 'study', source: library('game') });
  await app.send({ type: 'confirm' });
  app.wait(1000);
}

async function againstTheClock() {
  const isTimed = ({ phase }) => phase === 'hurrying';
  const seed = findSeed((each) => runBot('careful', each).positions.some(isTimed));
  const { moves, positions } = runBot('careful', seed);
  const app = await launchIn(
    after(start(dungeon, { seed }), moves.slice(0, positions.findIndex(isTimed))),
    { inspect },
  );
  app.session.send({ type: 'ready' });
  await app.input('help');
}

async function closing() {
  const app = await launchIn(midway, { inspect });
  app.main.failure = 'the disk is full';
  await app.input('closing');
  await app.send({ type: 'backUpAndClose' });
  await app.send({ type: 'closeAnyway' });
}

async function launchingInVain() {
  const app = startApp({ inspect, launching: Promise.reject(new Error('no folder')) });
  await waitFor(app.actor, (snapshot) => snapshot.matches({ screen: 'broken' }));
  await app.send({ type: 'hall' });
  expect([app.screen, app.notices]).toEqual(['broken', [expect.stringContaining('no folder')]]);
}

test('every state of the app, a session and a drill is reached', async () => {
  for (const journey of [
    roundTheHall,
    studying,
    spoiling,
    againstTheClock,
    closing,
    launchingInVain,
  ])
    await journey();
  expect([...unreached]).toEqual([]);
});

test('every invoked actor has its failure handled', () => {
  const nodes = [...MACHINES, workshopMachine, editorMachine, importChart([], {})].flatMap(
    (machine) => [machine.root, ...getStateNodes(machine)],
  );
  const unhandled = nodes.flatMap(({ invoke, transitions }) =>
    invoke.filter(({ id }) => !transitions.has(`xstate.error.actor.${id}`)),
  );
  expect(unhandled.map(({ src }) => src)).toEqual([]);
});
