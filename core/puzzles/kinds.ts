import type { Idea } from './difficulty';

// What is known of the two kinds of puzzle before their games have loaded. Records hold the ideas' ids.

export const RAID_IDEAS = {
  hold: {
    name: 'Hold the blow',
    about: 'Somebody who could hit has to keep still, because a wound now would set something off.',
    nudge: 'What would your next blow set off, and is this the moment for it?',
  },
  decoy: {
    name: 'The decoy',
    about: 'The blows have to be drawn by somebody who is not the shield.',
    nudge: 'Who else could afford to be hit?',
  },
  sacrifice: {
    name: 'The sacrifice',
    about: 'Saving everyone takes too long, so somebody has to fall.',
    nudge: 'Does everybody have to be standing at the end?',
  },
  split: {
    name: 'Two at once',
    about: 'Both bosses have to be wounded before either falls.',
    nudge: 'Would any part of a blow be wasted, or would a fall come too soon?',
  },
  patience: {
    name: 'Heal late',
    about: 'A heal has to be kept back until it is really wanted.',
    nudge: 'Would that heal do more in a later turn?',
  },
  order: {
    name: 'Kill order',
    about: 'The weakest boss is not the one to start with.',
    nudge: 'Which boss can you least afford to leave standing?',
  },
  taunt: {
    name: 'The taunt',
    about: 'One blow has to be given up, to draw a boss off somebody who cannot take it.',
    nudge: 'Who will fall if nothing changes, and what would that cost you in blows?',
  },
  heal: {
    name: 'The right patient',
    about: 'The heals have to go to whoever is needed, who may not be whoever is lowest.',
    nudge: 'Whose blows do you need to the very end?',
  },
  race: {
    name: 'The race',
    about: 'Hitting alone can win it, if no blow is wasted.',
    nudge: 'Add up your blows, and then the bosses’ health.',
  },
} as const satisfies Record<string, Idea>;

export const LOCK_IDEAS = {
  block: {
    name: 'Shut the door',
    about:
      'Of two ways to merge, it is the one that covers the coming tile’s square and keeps it out.',
    nudge: 'Where is the next tile to fall, and do you want it there?',
  },
  patience: {
    name: 'Leave the merge',
    about: 'The largest merge on offer has to wait.',
    nudge: 'If you take the obvious merge, where does it leave the new tile?',
  },
  double: {
    name: 'Two birds',
    about: 'There are more merges to make than slides, so one slide has to make two.',
    nudge: 'Which slide would do two jobs at once?',
  },
  drop: {
    name: 'Special delivery',
    about: 'The board does not add up until a coming tile is worked in.',
    nudge: 'Add up the tiles. What is missing, and where will it land?',
  },
  shuffle: {
    name: 'The quiet slide',
    about: 'One slide merges nothing, and only puts the tiles in line.',
    nudge: 'Which two tiles must meet, and what would bring them into one line?',
  },
  chain: {
    name: 'The chain',
    about: 'Every slide merges, from the smallest tiles upwards.',
    nudge: 'Start from the smallest pair. Which way leaves it beside its double?',
  },
} as const satisfies Record<string, Idea>;

export type RaidIdea = keyof typeof RAID_IDEAS;
export type LockIdea = keyof typeof LOCK_IDEAS;

export interface PuzzleKind {
  readonly modeId: string;
  readonly title: string;
  readonly ideas: Readonly<Record<string, Idea>>;
}

export const PUZZLE_KINDS: readonly PuzzleKind[] = [
  { modeId: 'raid', title: 'Raids', ideas: RAID_IDEAS },
  { modeId: '2048', title: 'Locks', ideas: LOCK_IDEAS },
];
