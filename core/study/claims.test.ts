// What the study says of a game, tested against games whose faults are known.

import { isEqual, maxBy } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { replay } from '../game/history';
import { playOut } from '../game/play-out';
import { findMode } from '../modes/registry';
import { troll } from '../modes/troll/mode';
import { following } from '../testing/bots';
import { coachOf } from '../testing/coaches';
import { after, legalMoves, start, wander } from '../testing/play';
import { withSteps } from './hints';
import { shortfall } from './judgement';
import { variationsOf } from './lines';
import { reviewGame } from './review';

const GAMES = [
  ['the Gauntlet', 'troll', { rules: 'gauntlet', tier: 3 }, 40],
  ['the Descent', 'dungeon', { descent: 6 }, 25],
  ['a raid puzzle', 'raid', { puzzle: 900 }, 20],
  ['an expedition', 'adventure', { expedition: 'small' }, 25],
  ['a lock', '2048', { lock: 2 }, 10],
];

const playedBy = (game, policy, most) =>
  after(game, playOut(game.mode, game.setup, policy, most).moves);

describe.each(GAMES)('in %s', (_name, id, options, length) => {
  const begun = start(findMode(id), { seed: '1', options });
  const coach = coachOf(begun);
  const good = playedBy(begun, following(coach, 'review'), length);
  const choicesAt = (game) => coach.advise(game.position, game.setup, 'review').choices;
  const moment = maxBy([...replay(good)].slice(0, -1), (game) =>
    shortfall(choicesAt(game)[0], choicesAt(game).at(-1)),
  );
  const blunder = choicesAt(moment).at(-1);

  test('good play is left alone, and the coach knows five habits', () => {
    expect(reviewGame(good, coach)).toMatchObject({ mistakes: [], lessons: [] });
    expect(Object.keys(coach.habits).length).toBeGreaterThanOrEqual(5);
  });

  test('a planted blunder is found, and both it and the better move have a line that the rules allow', () => {
    const [mistake, ...others] = reviewGame(after(moment, [blunder.move]), coach).mistakes;
    expect([mistake.at, others]).toEqual([moment.cursor, []]);
    const moves = [mistake.played.move, mistake.best.move];
    const lines = variationsOf(moment, coach, [mistake.played, mistake.best]);
    expect(lines.map(({ steps }) => steps[0].move)).toEqual(moves);
    for (const { from, steps } of lines)
      after(
        { ...moment, position: from },
        steps.map(({ move }) => move),
      );
  });

  test('a hint has a step before the move', () => {
    const { look, summary } = withSteps(
      coach.advise(moment.position, moment.setup, 'hint'),
      moment,
      coach,
    );
    expect(look).toBeTruthy();
    expect(look).not.toBe(summary);
  });
});

test('a Gauntlet player who never runs is told so first', () => {
  const begun = start(troll, { seed: '2', options: { rules: 'gauntlet', tier: 2 } });
  const coach = coachOf(begun);
  const neverRuns = (position, { setup }) =>
    coach.advise(position, setup, 'review').choices.find(({ move }) => move !== 'r').move;
  expect(reviewGame(playedBy(begun, neverRuns), coach).lessons[0].habit).toBe(
    'Staying for one troll too many',
  );
});

test('aimless 2048 is faulted long before its last moves', () => {
  const game = wander(start(findMode('2048'), { seed: '3' }), 1000);
  const { mistakes, lessons } = reviewGame(game, coachOf(game));
  expect(mistakes.filter(({ at }) => at < game.cursor - 20).length).toBeGreaterThan(3);
  expect(lessons.length).toBeGreaterThan(0);
});

test('a move that rolls and draws nothing is never luck, however the coach’s figure jumps', () => {
  const game = start(findMode('adventure'), { seed: '1', options: { expedition: 'small' } });
  const walked = after(game, [
    legalMoves(game).find((move) =>
      isEqual(after(game, [move]).position.random, game.position.random),
    ),
  ]);
  const fickle = {
    ...coachOf(game),
    judge: ({ at }) => ({
      certainty: 'estimate',
      summary: '',
      standing: at ? 0.1 : 0.9,
      choices: [{ move: walked.moves[0], label: '', figure: '', value: 0.9 }],
    }),
  };
  expect(reviewGame(walked, fickle)).toMatchObject({ swings: [], luck: 0 });
});
