import { describe, expect, test } from 'vitest';
import { judgeMoves, summariseReview } from '../../../../study/review';
import { offersOf } from '../../../../game/situation';
import { after, afterTyping, outcomeKindOf, start } from '../../../../testing/play';
import { builtInScenario } from '../../content/scenarios';
import { raid } from '../../mode';
import { LIMITS } from '../../content/scenario';
import { begun } from '../../testing/battles';
import { adviceOn, followCoach } from '../../testing/coached';
import { raidCoach } from './coach';

const opening = (scenario) => after(start(raid, { options: { scenario } }), ['y']);
const figures = ({ choices }) => Object.fromEntries(choices.map((c) => [c.label, c.figure]));
const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join('\n');

describe('the classics', () => {
  test.each([
    ['bob', 'You can win in 13 turns in all, and no fewer'],
    ['lich-king', 'You can win in 13 turns in all, and no fewer'],
    ['bob-last-stand', 'This cannot be won, and at best leaves the boss on 220 health'],
    ['lich-king-last-stand', 'This cannot be won, and at best leaves the boss on 140 health'],
  ])('%s: %s', (scenario, verdict) => {
    const game = opening(scenario);
    const { certainty, summary, choices } = adviceOn(game);
    expect(certainty).toBe('exact');
    expect(summary).toContain(`${verdict}: proved over every legal action.`);
    expect(choices.map(({ move }) => move).sort()).toEqual(
      offersOf(game)
        .map(({ move }) => move)
        .sort(),
    );
  });

  test('mid-turn, it knows that 13 turns leave one attack to spare', () => {
    const spared = after(opening('lich-king'), ['d0', 'h3', 'h3']);
    const advice = adviceOn(spared);
    expect(advice.summary).toMatch(
      /13 turns in all.* Par is 13 turns\. Next, Sable: Attack Arthas/,
    );
    expect(figures(advice)['Attack Arthas']).toBe('wins in 13 turns');
    expect(figures(advice)['Heal Sable']).not.toContain('13 turns');
  });

  test('a warrior who already has the boss has nothing to change', () => {
    const { summary, choices } = adviceOn(opening('lich-king'));
    expect(summary).toContain('Next, Fordring: Defend against Arthas, to mark time.');
    expect(choices[0].label).toBe('Defend against Arthas');
  });

  test('another party has no par', () => {
    const { party, ...lich } = builtInScenario('lich-king');
    const content = { ...lich, party: party.toReversed() };
    const game = start(raid, { options: { scenario: 'lich-king' }, content });
    expect(adviceOn(game).summary).not.toContain('Par');
  });
});

describe('a review', () => {
  test('finds the blow that lost the battle, though it was typed as "target"', () => {
    const turn = ['Rook;attack;Ogre', 'Wren;defend;Rook'];
    const files = {
      classes: 'Duellist;100;0;300',
      party: 'Duellist;Rook;250;0;0\nWarrior;Wren;0;0;0',
      boss: 'Ogre;0;0;0;0;40',
    };
    let game = afterTyping(begun(files), ...turn, 'Rook;attack;target');
    game = followCoach(game).game;
    expect(outcomeKindOf(game)).toBe('lost');
    const review = summariseReview(game, raidCoach, [...judgeMoves(game, raidCoach)]);
    expect(review.certainty).toBe('exact');
    expect(review.mistakes).toMatchObject([
      {
        at: 3,
        played: { label: 'Attack the target', figure: 'boss on 250 health' },
        best: { label: 'Attack Ogre', figure: 'wins in 2 turns' },
      },
    ]);
    expect(adviceOn(game)).toMatchObject({
      summary: 'The battle ended with the boss on 250 health.',
      choices: [],
    });
  });

  test('stands a withdrawal at 0, and a victory in par at 1', () => {
    expect(adviceOn(after(start(raid), ['n'])).standing).toBe(0);
    const { advices } = followCoach(opening('toll-bridge'), 'autoplay');
    expect(advices.at(-1)).toMatchObject({ standing: 1, certainty: 'exact', choices: [] });
  });
});

describe("players' own battles", () => {
  test('what is not proved is called the best found', () => {
    const { certainty, summary, choices } = adviceOn(opening('ember-throne'));
    expect(certainty).toBe('estimate');
    expect(summary).toContain('the best found in the time');
    expect(choices[0].figure).toMatch(/^wins in \d+ turns \(best found\)$/);
  });

  test('nobody can hurt anybody', () => {
    const advice = adviceOn(begun({ boss: 'Ogre;0;0;20;0;0' }));
    expect(advice.certainty).toBe('exact');
    expect(advice.summary).toContain('cannot be won, and at best leaves the boss on 500 health');
  });

  test('a win takes longer than a player would sit for', () => {
    const advice = adviceOn(begun({ boss: 'Ogre;0;0;19;0;0' }));
    expect(advice.summary).toContain('win in 500 turns in all, and no fewer');
  });

  const horde = (boss, script) =>
    begun({
      party: lines(LIMITS.side, (at) => `Priest;M${at};${5 + (at % 9)};3;4`),
      boss: lines(LIMITS.side, (at) => `B${at};${boss}`),
      bossScript: lines(LIMITS.script, (at) => `B${at % LIMITS.side};${script}`),
    });

  test('a hundred a side get an answer, and a legal next action', () => {
    const game = horde('4;0;0;0;0', 'attack;target');
    const { standing, choices } = adviceOn(game);
    expect(standing).toBeGreaterThan(0);
    expect(after(game, [choices[0].move]).position.actor).toBeGreaterThan(game.position.actor);
  });

  test('it admits when it cannot see the end, and still names an action', () => {
    const advice = adviceOn(horde('0;0;12;0;0', 'attack;all'));
    expect(advice).toMatchObject({ certainty: 'estimate', choices: [] });
    expect(advice.standing).toBeUndefined();
    expect(advice.summary).toMatch(/too long for the coach.* Next, M0/);
  });
});
