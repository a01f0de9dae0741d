// What Mrs Tallow, who keeps the hall, has to say.
import { seedRandom, takeDice } from '../game/random';
import type { Summary } from '../game/saves/save';
import type { OutcomeKind } from '../game/scoring';
import { latestFirst } from '../game/waiting';
import { modeNames } from '../modes/names';

export const KEEPER = 'Mrs Tallow';

const WELCOME = 'Come in out of the dark. New? Try the troll, first door. He only takes a minute.';

interface Remarks extends Record<OutcomeKind | 'waiting', readonly string[]> {
  /** Points to this game, for someone who has never played it. */
  readonly untried: string;
}

const REMARKS: Readonly<Partial<Record<string, Remarks>>> = {
  troll: {
    untried: 'Have you met the troll? First door. Mind the step, and the troll.',
    won: [
      'That was somebody’s son, that troll. Still, well hit.',
      'I heard him go down from here. So did the plates.',
    ],
    lost: [
      'The troll says no hard feelings. He says it was all quite soft.',
      'I have sent a boy for your boots. He may find both.',
    ],
    drawn: ['Running is a kind of exercise.', 'Back so soon? And at such a speed.'],
    waiting: ['Your troll is getting cold.', 'The troll asked after you. Not nicely.'],
  },
  dungeon: {
    untried: 'The second door goes down a long way. Take a name with you.',
    won: [
      'Out of the dungeon, and by the proper door. Wipe your feet.',
      'All the way down and all the way back. Most people manage half.',
    ],
    lost: [
      'The dungeon keeps what it likes, and it liked you.',
      'There is a plaque down there now. They have nearly spelt it right.',
    ],
    drawn: [
      'Not every hero goes to the bottom. Those are the ones I get to know.',
      'You left the dungeon much as you found it. It will be grateful.',
    ],
    waiting: [
      'You have left a hero in my cellar.',
      'Somebody downstairs is standing very still, waiting for you.',
    ],
  },
  '2048': {
    untried: 'The last door is only numbers. I said that, and lost a winter.',
    won: [
      'All those twos, and you made something of them.',
      'That is a handsome tile. I shall do the bathroom.',
    ],
    lost: [
      'Keep the big one in a corner. It is how I manage Mr Tallow.',
      'A full board and nowhere to put anything. Try keeping house.',
    ],
    drawn: ['The tiles will keep.'],
    waiting: [
      'I have not touched your tiles. I have only dusted round them.',
      'There is a four in there that I do not like the look of.',
    ],
  },
  adventure: {
    untried: 'You look as if you could do with a walk. Fourth door.',
    won: [
      'Home in time for tea. It is not ready, but you were in time.',
      'What is that sword called now? No, do not start.',
    ],
    lost: [
      'Leave the wheelbarrow by the door, dear.',
      'Fresh air never hurt anybody. It is what lives in it.',
    ],
    drawn: ['You were nice to everybody, and see where it got you.'],
    waiting: [
      'You have left the gate open, and yourself in a field.',
      'Your map is still mostly paper.',
    ],
  },
  raid: {
    untried: 'There is a party behind the third door with nobody to tell it what to do.',
    won: [
      'Your party is in the kitchen, each explaining how they won it.',
      'No dice in that one, so you may take all the credit.',
    ],
    lost: [
      'They are blaming the healer. They always blame the healer.',
      'No dice in that one, so I shall say nothing.',
    ],
    drawn: ['Nobody won, and everybody is hungry.'],
    waiting: [
      'Your party has been holding that pose for some time.',
      'The boss is waiting his turn. He is very good about it.',
    ],
  },
  quest: {
    untried: 'You have tried all five doors. Come to the hearth: I have an errand.',
    won: [
      'Feel that? That is a proper fire. Sit down before I thank you.',
      'There and back, and you remembered what you went for.',
    ],
    lost: [
      'Never mind. I have put on another cardigan.',
      'The road is still there. So, I am glad to see, are you.',
    ],
    drawn: ['Well, it is not what I asked for, but it is warm.'],
    waiting: [
      'I do not like to mention the fire, but I can see my breath.',
      'Your companions have sent a postcard. It says ‘Well?’',
    ],
  },
};

/** A word on the last game and, once that has ended, on a door not yet tried. */
export function keeperSays(games: readonly Summary[]): string {
  const [last] = games.toSorted(latestFirst);
  const remarks = last && REMARKS[last.mode];
  if (!remarks) return WELCOME;
  const { outcome } = last.overview;
  const remark = takeDice(seedRandom(last.id)).pick(remarks[outcome?.kind ?? 'waiting']);
  const untried = modeNames.find(({ id }) => !games.some(({ mode }) => mode === id))?.id;
  return [remark, outcome && untried && REMARKS[untried]?.untried].filter(Boolean).join(' ');
}
