import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { mustLoad } from '../../content/source';
import { offersOf } from '../../game/situation';
import { adventure } from '../../modes/adventure/mode';
import { dungeon } from '../../modes/dungeon/mode';
import { raid } from '../../modes/raid/mode';
import { troll } from '../../modes/troll/mode';
import { statisticsOf, tablesOf } from '../../records/scores';
import { piecesOf } from '../../records/shelf';
import { after, start, tableOf } from '../../testing/play';
import { launch } from '../testing/fake-app';

const example = (name) =>
  readFileSync(new URL(`../../../docs/examples/${name}`, import.meta.url), 'utf8');
const CELLAR = example('cellar.dungeon.yaml');
const REWORDED = CELLAR.replace('Something squeaks', 'Somebody squeaks');
const HARDER = CELLAR.replace('hp: 6, ap: 2', 'hp: 9, ap: 2');
const contentOf = (mode, text) => mustLoad(mode.format.load([{ name: 'file.yaml', text }]));

const open = (app, text) =>
  app.input({ type: 'files', opened: { files: [{ name: 'mine.yaml', text }], problems: [] } });
const offered = (app, mode = 'dungeon') => piecesOf(app.context.shelf, mode);
const boardOf = ({ context }) => ({ ...context.scores, shelf: context.shelf });

/** Plays the first offer until the game ends. */
async function finish(app) {
  for (let offer; (offer = offersIn(app)[0]);) app.play([offer.move]);
  await app.settle();
}
const offersIn = ({ context: { game } }) => offersOf(game).slice(-1);

const formOf = ({ context: { subject } }) => ({ modeId: subject.modeId, choices: subject.loaded });

async function openAndPlay(app, text) {
  await open(app, text);
  await app.send({ type: 'play', source: { from: 'form', ...formOf(app) } });
  await finish(app);
}

test('whatever is opened is kept as it was written, and offered until it is removed', async () => {
  const app = await launch();
  const credited = CELLAR.replace('title:', 'author: Me\nblurb: A rat.\ntitle:');
  await open(app, credited);
  await open(app, CELLAR.replace('The Cellar', 'The Attic'));
  await open(app, 'emberhall: dungeon\ntitle: Faulty');
  const [[attic], [edition], ...others] = offered(app);
  expect([attic.title, others]).toEqual(['The Attic', []]);
  expect(edition).toMatchObject({ title: 'The Cellar', author: 'Me', blurb: 'A rat.' });
  await app.send({ type: 'openEdition', edition });
  expect(app.context.subject).toMatchObject({ files: [{ text: credited }], loaded: { ok: true } });
  await app.send({ type: 'task', task: { type: 'unshelve', edition } });
  expect(offered(app)).toEqual([[attic]]);
  await app.send({ type: 'task', task: { type: 'reshelve', edition } });
  expect(offered(app)).toHaveLength(2);
});

test('a change of words keeps the table, and a change to play starts an edition', async () => {
  const app = await launch();
  const tables = () =>
    tablesOf(boardOf(app), 'dungeon').map((table) => {
      const { won, lost } = statisticsOf(boardOf(app), table);
      return [table.variant.label, won + lost];
    });
  await openAndPlay(app, CELLAR);
  await openAndPlay(app, REWORDED);
  expect(tables()).toEqual([['The Cellar', 2]]);
  await openAndPlay(app, HARDER);
  expect(tables().sort()).toEqual([
    ['The Cellar, edition 1', 2],
    ['The Cellar, edition 2', 1],
  ]);
});

test('"Play again" takes the newest edition, or its own once that is removed', async () => {
  const app = await launch();
  await openAndPlay(app, CELLAR);
  const again = { type: 'play', source: { from: 'again', game: app.context.game } };
  await open(app, HARDER);
  await app.send(again);
  expect(app.context.game.setup.content).toEqual(contentOf(dungeon, HARDER));
  for (const edition of offered(app)[0])
    await app.send({ type: 'task', task: { type: 'unshelve', edition } });
  await app.send(again);
  expect([app.context.game.setup.content, offered(app)]).toEqual([contentOf(dungeon, CELLAR), []]);
});

test('"Play again" never takes another piece that only plays alike', async () => {
  const app = await launch();
  await openAndPlay(app, CELLAR);
  const again = { type: 'play', source: { from: 'again', game: app.context.game } };
  await open(app, CELLAR.replace('The Cellar', 'The Attic'));
  await app.send(again);
  expect(app.context.game.setup.content.title).toBe('The Cellar');
});

test("a piece that gains an author is still one piece, and a namesake's is another", async () => {
  const app = await launch();
  const by = (author, text) => text.replace('title:', `author: ${author}\ntitle:`);
  const authors = () => offered(app).map((editions) => editions.map(({ author }) => author));
  for (const text of [CELLAR, by('Me', CELLAR), by('Me', HARDER)]) await open(app, text);
  expect(authors()).toEqual([['Me', 'Me']]);
  await open(app, by('You', CELLAR.replace('seconds: 6', 'seconds: 7')));
  expect(authors()).toEqual([['You'], ['Me', 'Me']]);
});

test('a kept file that is edited where it lies is kept as it was written', async () => {
  const app = await launch();
  await open(app, CELLAR);
  const edited = `# Mended at last.\n${REWORDED}`;
  app.main.content.set(offered(app)[0][0].file, edited);
  await app.send({ type: 'openEdition', edition: offered(app)[0][0] });
  await app.send({ type: 'play', source: { from: 'form', ...formOf(app) } });
  expect(app.main.content.get(offered(app)[0][0].file)).toBe(edited);
});

test('the content of games from before the shelf joins it, with their tables', async () => {
  const games = [CELLAR, REWORDED].map((text, id) =>
    after(start(dungeon, { id: `old-${id}`, content: contentOf(dungeon, text) }), ['2']),
  );
  const app = await launch({ games });
  await app.send({ type: 'showDialog', dialog: { kind: 'opened', modeId: 'dungeon' } });
  const [[edition], ...others] = offered(app);
  expect([edition.tables, others]).toEqual([games.map((game) => tableOf(game).key).sort(), []]);
  await app.send({ type: 'openEdition', edition });
  expect(games.map(({ setup }) => setup.content)).toContainEqual(
    app.context.subject.loaded.content,
  );
});

test('a door whose games are all finished opens its room', async () => {
  const fled = after(start(troll, { options: { rules: 'safe' } }), ['n']);
  const app = await launch({ games: [fled] });
  await app.send({ type: 'enterDoor', modeId: 'troll' });
  expect([app.screen, app.context.game]).toEqual(['room', undefined]);
});

describe.each([
  [dungeon, CELLAR, ['Fat Rat', 'Thin Rat'], ['seconds: 6', 'seconds: 7']],
  [adventure, example('the-washing.yaml'), ['Rockery', 'Gravel'], ['damage: ', 'damage: 1']],
  [raid, example('the-mill.raid.yaml'), ['Weevil', 'Beetle'], ['attack: ', 'attack: 1']],
])('$title', (mode, text, [word, otherWord], [figure, otherFigure]) => {
  const playOf = (edited) => mode.editions.playOf(contentOf(mode, edited));

  test('a new name is the same edition, and a new figure is not', () => {
    expect(text).toContain(word);
    expect(playOf(text.replaceAll(word, otherWord))).toEqual(playOf(text));
    expect(playOf(text.replace(new RegExp(figure), otherFigure))).not.toEqual(playOf(text));
  });

  test('its content is written as a file that loads the same, credits and all', () => {
    const content = contentOf(mode, text.replace(/^title:/m, 'author: "#1: Me"\ntitle:'));
    expect(content.author).toBe('#1: Me');
    expect(contentOf(mode, mode.editions.write(content))).toEqual(content);
  });
});
