import { describe, expect, test } from 'vitest';
import { waitFor } from 'xstate';
import { launch } from '../app/testing/fake-app';
import { dailyIdentity } from '../game/daily';
import { autoplay } from '../game/game';
import { openSave, toSummary } from '../game/saves/restore';
import { tiles } from '../modes/2048/mode';
import { modeNames } from '../modes/names';
import { modes } from '../modes/registry';
import { troll } from '../modes/troll/mode';
import { after, findSeed, NOON, start, wander } from '../testing/play';
import { releasedSaves } from '../testing/saved-games';
import { countFound, findsOn, noveltiesOf } from './chronicle';
import { dayText, longestStreak, resultsOn, streakOn } from './days';
import { foldScores, mergeScores } from './fold';
import { keeperSays } from './keeper';
import { NO_SCORES } from './scores';
import { TROPHIES, trophiesFrom, trophiesOn } from './trophies';

const boardOf = (...games) => foldScores(NO_SCORES, games.map(toSummary));
const idsOf = (trophies) => trophies.map(({ id }) => id);
const lost = wander(start(tiles), 2000);
const finding = (id, createdAt, ...finds) => ({ ...lost, id, createdAt, result: { finds } });
const quickWin = after(start(troll, { seed: findSeed(winsInTwo) }), 'yy');
function winsInTwo(seed) {
  const struck = after(start(troll, { seed }), 'y');
  return struck.position.trollHealth === 5 && after(struck, 'y').position.phase === 'victory';
}

describe('the chronicle', () => {
  const [collection] = tiles.collections();
  const early = finding('early', 1, 'tile:128');
  const late = finding('late', 2, 'tile:128', 'tile:256');

  test('counts a find for the first game that had it, in any order of folding', () => {
    for (const board of [boardOf(early, late), mergeScores(boardOf(late), boardOf(early))]) {
      expect(countFound(collection, board)).toBe(2);
      expect(noveltiesOf(board, 'late', [collection])).toEqual([{ collection, names: ['256'] }]);
      expect(mergeScores(board, boardOf(early, late))).toBe(board);
    }
  });

  test('has nothing from a player’s own content, or from autoplay', () => {
    const overview = { variant: { key: '0123456789abcdef', label: 'Mine' } };
    expect(findsOn(foldScores(NO_SCORES, [{ ...toSummary(early), overview }])).size).toBe(0);
    const game = start(tiles);
    const rich = { ...game, position: { ...game.position, board: [512, ...Array(15).fill(0)] } };
    expect(after(rich, 'd').result.finds).toContain('tile:512');
    expect(autoplay(rich, 'd', NOON).result.finds).toBeUndefined();
  });

  test('names each thing once, and every find that a trophy asks for by name exists', () => {
    const items = modes.flatMap((mode) => mode.collections?.() ?? []).flatMap(({ items }) => items);
    const finds = items.flatMap(({ find, grades }) => grades?.map((grade) => grade.find) ?? find);
    expect(new Set(finds).size).toBe(finds.length);
    const earned = idsOf(trophiesOn(boardOf(finding('all', 1, ...finds))));
    expect(earned).toEqual(
      ['clerk', 'everyone', 'endings', 'gold', 'ladder', 'golds', 'bob', 'throne'].concat([
        'last-stand',
        'wordsmith',
        'supper',
      ]),
    );
  });

  test('takes in the games of the release, deleted ones too, and leaves their saves alone', async () => {
    const games = await Promise.all(
      releasedSaves()
        .filter(({ name }) => name.startsWith('v1/'))
        .map(({ text }) => openSave(text, modes)),
    );
    const app = await launch({ games });
    const saves = new Map(app.main.saves);
    await waitFor(app.actor, ({ context }) => context.scores.recalled !== undefined);
    expect(idsOf(trophiesOn(app.context.scores))).toEqual(
      expect.arrayContaining(['troll-slain', 'campaign', 'bob', 'tile-2048', 'every-door']),
    );
    await app.input('chronicle');
    expect(app.state.screen).toEqual({ chronicle: 'reading' });
    expect(app.main.asked.filter(([channel]) => channel === 'peekGames')).toHaveLength(1);
    expect(app.main.saves).toEqual(saves);
  });
});

test('there are forty trophies or more, and an ending has those that it brought', () => {
  expect(new Set(idsOf(TROPHIES)).size).toBeGreaterThanOrEqual(40);
  const board = boardOf(finding('earlier', 1, 'feat:troll-slain'), quickWin);
  expect(idsOf(trophiesOn(board))).toEqual(['troll-slain', 'two-blows']);
  expect(idsOf(trophiesFrom(board, quickWin.id))).toEqual(['two-blows']);
});

describe('the daily games', () => {
  const day = (date, daysLate?) => ({
    ...lost,
    ...dailyIdentity(tiles, date),
    result: { ...lost.result, daysLate },
  });

  test('make a streak that today does not break, across a month’s end and a change of clocks', () => {
    const board = boardOf(
      ...['2026-03-28', '2026-03-29', '2026-03-30', '2026-03-31', '2026-04-01'].map((date) =>
        day(date),
      ),
    );
    const streaks = ['2026-03-29', '2026-04-01', '2026-04-02', '2026-04-03'].map((today) =>
      streakOn(board, today),
    );
    expect([streaks, longestStreak(board)]).toEqual([[2, 5, 5, 0], 5]);
  });

  test('keep the streak if played a day late, as after a flight, and not if later', () => {
    const around = (late) => boardOf(day('2026-01-01'), day('2026-01-02', late), day('2026-01-03'));
    expect([1, 2].map((late) => streakOn(around(late), '2026-01-03'))).toEqual([3, 1]);
  });

  test('copy as text with the score and no ending', () => {
    const board = boardOf(day('2026-01-01'), day('2026-01-02', 1));
    expect(dayText(board, '2026-01-02', modeNames)).toBe(
      `Emberhall, 2026-01-02\n2048 – Lost: ${lost.result.unassisted.label} (late)\n2 days in a row`,
    );
  });

  test('are late by when they were begun: midnight in the middle of one changes nothing', async () => {
    const app = await launch();
    const { today } = app.context;
    const finish = async (date?) => {
      await app.send({ type: 'play', source: { from: 'daily', modeId: '2048', date } });
      app.clock.increment(24 * 3_600_000);
      app.play(wander(app.context.game, 2000).moves);
      await app.settle();
    };
    await finish();
    expect(app.context.today > today).toBe(true);
    await finish('2025-12-01');
    const lateness = [today, '2025-12-01'].map(
      (date) => resultsOn(app.context.scores, date)[0].daysLate,
    );
    expect([lateness[0], lateness[1] > 30]).toEqual([0, true]);
  });
});

test('the keeper sends a newcomer to the troll, and after him to the next door', () => {
  expect(keeperSays([])).toContain('Try the troll');
  expect(keeperSays([toSummary(quickWin)])).toMatch(/(well hit|the plates)\. The second door/);
  expect(keeperSays([toSummary(wander(start(tiles), 3))])).toMatch(/your tiles|a four in there/);
});
