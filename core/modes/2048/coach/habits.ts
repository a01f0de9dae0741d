import type { Habit } from '../../../study/coach';

export const TILE_HABITS = {
  corner: {
    name: 'Letting the big tile leave its corner',
    advice:
      'Choose one corner for your largest tile, and slide away from it only when nothing else moves.',
  },
  adrift: {
    name: 'Leaving the big tiles adrift',
    advice:
      'Take the first chance to put your largest tile in a corner, and keep large ones out of the middle.',
  },
  disorder: {
    name: 'Burying small tiles among big ones',
    advice: 'Keep the big tiles in order along one side, and the small ones away from them.',
  },
  dawdles: {
    name: 'Leaving a merge unmade',
    advice: 'When two large tiles are in line, merge them before a new tile comes between them.',
  },
  crowding: {
    name: 'Letting the board fill up',
    advice:
      'With three free squares or fewer, look a slide ahead, and choose the one that leaves most room and most to merge.',
  },
  greedy: {
    name: 'Taking the first merge that you see',
    advice:
      'Before you merge, picture where the new tile lands, and whether its twin can reach it.',
  },
  blind: {
    name: 'Forgetting the coming tile',
    advice:
      'Look where the next tile falls before every slide, and cover the square if it would be in the way.',
  },
  unaligned: {
    name: 'Sliding without lining up',
    advice:
      'When nothing can merge, find the two tiles that must meet next, and slide them into one row or column.',
  },
  wrongWall: {
    name: 'Merging towards the wrong side',
    advice:
      'A pair merges either way along its line. Choose the way that leaves it beside its twin.',
  },
} satisfies Record<string, Habit>;
