// A trophy is never stored: it is read off the board, so games from any version can earn it.
import { slotOf, TODAY } from '../game/daily';
import type { Find } from '../game/finds';
import { groupsOf } from '../groups';
import { memoize } from '../memoize';
import { findsOn, without } from './chronicle';
import type { Scoreboard } from './scores';

const DOORS = 5;

type Test = (board: Scoreboard) => boolean;

interface Trophy<Id extends string> {
  readonly id: Id;
  /** Or "hall", for one that belongs to no game. */
  readonly mode: string;
  readonly title: string;
  readonly deed: string;
  readonly isEarned: Test;
}

function has(find: Find): Test {
  return (board) => findsOn(board).has(find);
}

function found(pattern: RegExp, count: number): Test {
  return (board) => [...findsOn(board)].filter((find) => pattern.test(find)).length >= count;
}

const hasWonEverywhere: Test = ({ endings, assistedWins = [] }) => {
  const wins = [...endings, ...assistedWins].filter(({ kind }) => kind === 'won');
  return new Set(wins.flatMap(({ mode }) => (mode === 'quest' ? [] : mode))).size >= DOORS;
};

const hasWonOnTheDay: Test = ({ dailies = [] }) =>
  dailies.some(({ kind, daysLate }) => kind === 'won' && daysLate === 0);

const hasFullDay: Test = ({ dailies = [] }) =>
  groupsOf(dailies, ({ date }) => date).some(
    (day) =>
      day.length > DOORS || TODAY.every(({ id }) => day.some((result) => slotOf(result) === id)),
  );

function of<const Id extends string>(
  mode: string,
  rows: readonly (readonly [id: Id, title: string, deed: string, isEarned: Test])[],
): Trophy<Id>[] {
  return rows.map(([id, title, deed, isEarned]) => ({ id, mode, title, deed, isEarned }));
}

export const TROPHIES = [
  ...of('troll', [
    [
      'troll-slain',
      'Bridge inspector',
      'Fell the troll under the deadly rules.',
      has('feat:troll-slain'),
    ],
    [
      'two-blows',
      'Short and to the point',
      'Fell the deadly troll in two blows.',
      has('feat:two-blows'),
    ],
    [
      'discretion',
      'The better part of valour',
      'Run from a deadly troll with one health left.',
      has('feat:discretion'),
    ],
    ['paid', 'Paid in full', 'Win the Gauntlet.', has('feat:paid')],
    ['unslain', 'Slept in my own bed', 'Win the Gauntlet without dying once.', has('feat:unslain')],
    ['early', 'A night off', 'Win the Gauntlet with a night to spare.', has('feat:early')],
    [
      'whisker',
      'By a whisker',
      'Bank gold in the Gauntlet on your last point of health.',
      has('feat:whisker'),
    ],
  ]),
  ...of('dungeon', [
    ['campaign', 'Daylight robbery', 'Win the campaign.', has('feat:campaign')],
    ['clerk', 'Pensionable', 'Find a steady job in the dungeon.', has('ending:clerk')],
    ['everyone', 'Last one out', 'Get everyone out of the dungeon.', has('ending:everyone')],
    ['endings', 'Every way out', 'Find all eight endings of the campaign.', found(/^ending:/, 8)],
    ['descent', 'Rock bottom', 'Win a Descent.', found(/^feat:tier-/, 1)],
    [
      'heroes',
      'Three of a kind',
      'Win a Descent with each of the three heroes.',
      found(/^feat:hero-/, 3),
    ],
    ['tier-4', 'Below the water table', 'Win a Descent at tier 4.', has('feat:tier-4')],
    ['tier-8', 'Nowhere further down', 'Win a Descent at tier 8.', has('feat:tier-8')],
    ['rattling', 'You can hear me coming', 'Carry eight relics at once.', has('feat:rattling')],
  ]),
  ...of('raid', [
    ['gold', 'Not a blow wasted', 'Win a gold medal.', found(/^medal:.*:gold$/, 1)],
    ['ladder', 'Top rung', 'Win a medal in 24 raids.', found(/^medal:[^:]*$/, 24)],
    ['golds', 'Heavy on the chest', 'Win gold in 24 raids.', found(/^medal:.*:gold$/, 24)],
    ['bob', 'Sorry, Bob', 'Beat Bob The Boss.', has('medal:bob')],
    ['throne', 'The seat is still warm', 'Take the Ember Throne.', has('medal:ember-throne')],
    [
      'last-stand',
      'A noble failure',
      'Win gold in a last stand.',
      found(/^medal:.*last-stand:gold$/, 1),
    ],
    [
      'survivor',
      'Somebody to tell the tale',
      'Win a raid with one member standing.',
      has('feat:survivor'),
    ],
    [
      'sight-reader',
      'Sight reader',
      'Make par in a generated raid of the hardest kind.',
      has('feat:sight-reader'),
    ],
  ]),
  ...of('adventure', [
    ['wednesday', 'Wednesday at last', 'Win The Long Tuesday.', has('feat:wednesday')],
    ['hike', 'Should have brought a flask', 'Win a large world.', has('feat:hike')],
    ['too-nice', 'A lovely manner', 'Be too nice to win.', has('feat:too-nice')],
    ['expedition', 'Home before dark', 'Win an expedition.', has('feat:expedition')],
    [
      'long-expedition',
      'The long way round',
      'Win a large expedition.',
      has('feat:long-expedition'),
    ],
    [
      'dusk',
      'Lighting-up time',
      'Win an expedition on the last of the daylight.',
      has('feat:dusk'),
    ],
    [
      'wordsmith',
      'Wordsmith',
      'Have had twenty different words on the sword.',
      found(/^word:/, 20),
    ],
  ]),
  ...of('2048', [
    ['tile-1024', 'Halfway house', 'Make 1024 on a 4×4 board.', has('feat:classic-1024')],
    ['tile-2048', 'The name of the game', 'Make 2048 on a 4×4 board.', has('feat:classic-2048')],
    ['tile-4096', 'Second helpings', 'Make 4096 on a 4×4 board.', has('feat:classic-4096')],
    ['small-board', 'No room to swing a four', 'Make 512 on a 3×3 board.', has('feat:small-512')],
    [
      'staircase',
      'Mind the stairs',
      'Line up 512, 256, 128 and 64 along a row.',
      has('feat:staircase'),
    ],
    ['last-slide', 'Click', 'Open a lock with its very last slide.', has('feat:last-slide')],
  ]),
  ...of('quest', [
    ['quest', 'A light, please', 'Bring the quest to a happy end.', has('feat:quest')],
    [
      'all-five',
      'Jack of all doors',
      'Win a stop of every game in one quest.',
      has('feat:all-five'),
    ],
    ['unbeaten', 'Dry feet', 'Win the quest without losing a stop.', has('feat:unbeaten')],
    ['company', 'We shall need more chairs', 'Travel with a full company.', has('feat:company')],
    ['supper', 'One more for supper', 'Bring Winter home.', has('fate:supper')],
    ['deep-winter', 'The bleak midwinter', 'Win the quest at tier 5.', has('feat:deep-winter')],
  ]),
  ...of('hall', [
    ['every-door', 'Freedom of the hall', 'Win behind each of the five doors.', hasWonEverywhere],
    ['daily', 'The paper, please', 'Win a daily game on its day.', hasWonOnTheDay],
    ['full-day', 'A full day', 'End all three of Today’s games for one day.', hasFullDay],
  ]),
];

export type TrophyId = (typeof TROPHIES)[number]['id'];

export const trophiesOn = memoize((board: Scoreboard): Trophy<TrophyId>[] =>
  TROPHIES.filter(({ isEarned }) => isEarned(board)),
);

/** Those that would not have been won without this game. */
export function trophiesFrom(board: Scoreboard, gameId: string): Trophy<TrophyId>[] {
  const others = without(board, gameId);
  return trophiesOn(board).filter(({ isEarned }) => !isEarned(others));
}
