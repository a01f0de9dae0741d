import { withoutWords, type Editions } from '../../../content/edition';
import type { World } from './world';
import { writeWorld } from './write';

const WORDS = [
  'intro',
  'name',
  'description',
  'picture',
  'word',
  'text',
  'chest',
  'question',
  'joke',
  'pleased',
  'insult',
  'attacks',
  'loses',
  'wins',
  'shut',
  'ending',
  'regions',
  'region',
  'item',
  'key',
];

export const editions: Editions<World> = {
  credits: (world) => world,
  playOf: (world) =>
    withoutWords(world, {
      words: WORDS,
      flags: ['hint'],
      references: {
        keys: ['reveals', 'beaten', 'from'],
        names: world.rooms.map(({ name }) => name),
      },
    }),
  write: writeWorld,
};
