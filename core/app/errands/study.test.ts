import { describe, expect, test } from 'vitest';
import { seek } from '../../game/history';
import { toSave } from '../../game/saves/restore';
import { tiles } from '../../modes/2048/mode';
import { troll } from '../../modes/troll/mode';
import { after, legalMoves, start, wander } from '../../testing/play';
import { launch, launchIn } from '../testing/fake-app';

const lost = wander(start(tiles), 1000);
/** Running from a troll that is all but beaten is a clear mistake. */
const fled = (id, blows) =>
  after(start(troll, { id, seed: id, options: { rules: 'safe' } }), `${'y'.repeat(blows)}n`);

async function study(app, id) {
  await app.send({ type: 'study', source: { from: 'library', id } });
  await app.coaches.answer();
  await app.settle();
  return app.context.review.review;
}

function drillOf(app) {
  const actor = app.actor.getSnapshot().children.drill;
  const { value, context } = actor.getSnapshot();
  return {
    state: value,
    ...context,
    give: (type, move?) => (actor.send({ type, move }), app.settle()),
  };
}

describe('the review', () => {
  test('the coach’s key opens it after a game, and leaving stops its worker and marks nothing', async () => {
    const app = await launchIn(lost);
    await app.input('coach');
    app.coaches.workers[0].hear({ type: 'progress', percent: 40 });
    expect([app.screen, app.context.review.percent]).toEqual(['study', 40]);
    await app.input('leave');
    expect([app.coaches.workers[0].isStopped, app.saved(lost.id)]).toEqual([true, toSave(lost)]);
  });

  test('it is kept, with its accuracy, until the game has other moves', async () => {
    const app = await launch({ games: [lost] });
    const review = await study(app, lost.id);
    expect(await study(app, lost.id)).toEqual(review);
    expect(app.coaches.workers).toMatchObject([{ isStopped: true }]);
    await app.input('scores');
    expect(app.context.accuracies.entries).toMatchObject([{ accuracy: review.accuracy }]);

    app.main.saves.set(lost.id, JSON.stringify(toSave(seek(lost, 5))));
    expect((await study(app, lost.id)).standings).toHaveLength(6);
  });

  test('a kept one that is spoiled is made again', async () => {
    const app = await launch({ games: [lost] });
    app.main.reviews.set(lost.id, { version: 1, mistakes: 'many' });
    expect((await study(app, lost.id)).mistakes.length).toBeGreaterThan(0);
  });
});

describe('find the better move', () => {
  test('it takes a good move, refuses others, offers help, and makes no game', async () => {
    const app = await launch({ games: [lost] });
    await study(app, lost.id);
    await app.send({ type: 'find' });
    const { left } = drillOf(app);
    const [{ game, mistake }, second] = left;
    expect(left.length).toBeGreaterThan(2);
    expect([game.position, mistake.at < second.mistake.at]).toEqual([
      seek(lost, mistake.at).position,
      true,
    ]);

    await drillOf(app).give('try', 'k');
    await drillOf(app).give('try', mistake.played.move);
    expect(drillOf(app)).toMatchObject({ state: 'asking', tries: [mistake.played.move] });
    await drillOf(app).give('try', mistake.goodMoves.at(-1));
    expect(drillOf(app)).toMatchObject({ state: 'found', solved: 0 });
    await drillOf(app).give('next');
    await drillOf(app).give('try', second.mistake.best.move);
    expect(drillOf(app)).toMatchObject({ state: 'found', solved: 1 });
    await drillOf(app).give('next');
    await drillOf(app).give('reveal');
    expect(drillOf(app).state).toBe('revealed');
    while (drillOf(app).left.length > 0) await drillOf(app).give('next');
    expect(drillOf(app)).toMatchObject({ state: 'done', solved: 1 });

    await app.input('leave');
    expect(app.state.screen.study.pursuit).toBe('browsing');
    expect([...app.main.saves.values()]).toEqual([JSON.stringify(toSave(lost))]);
  });

  test('there is nothing to find in a game without a mistake', async () => {
    let won = start(troll, { options: { rules: 'safe' } });
    while (legalMoves(won).length > 0) won = after(won, 'y');
    const app = await launch({ games: [won] });
    await study(app, won.id);
    await app.send({ type: 'find' });
    expect(app.state.screen.study.pursuit).toBe('browsing');
  });
});

test('a clear mistake comes back, though its game is gone, ever later, until it has been solved three times unaided', async () => {
  const app = await launch({ games: [fled('a', 0), fled('b', 1)] });
  for (const id of ['a', 'b']) await study(app, id);
  app.main.saves.clear();
  const deal = async () => {
    await app.input('practice');
    await app.send({ type: 'drillMistakes' });
    return drillOf(app);
  };
  const idsAfter = async (days) => {
    await app.input('hall');
    app.clock.increment(days * 86_400_000);
    return (await deal()).left.map(({ game }) => game.id);
  };
  const solveAll = async () => {
    while (drillOf(app).left.length > 0) {
      await drillOf(app).give('try', 'y');
      await drillOf(app).give('next');
    }
  };
  const [first, second] = await idsAfter(0);

  await drillOf(app).give('hint');
  await solveAll();
  expect(await idsAfter(0)).toEqual([]);
  expect(await idsAfter(1)).toEqual([first]);
  await solveAll();
  expect(await idsAfter(4)).toEqual([second, first]);
  await solveAll();
  await idsAfter(11);
  await solveAll();
  await idsAfter(99);
  expect(await deal()).toMatchObject({ state: 'done', total: 0 });
});
