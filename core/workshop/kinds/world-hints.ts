import type { Hint } from '../guide';
import { COMMON_HINTS, imageHints } from './common';

const TYPES = {
  path: 'Path: nothing happens',
  chest: 'Chest: a lock to try',
  puzzle: 'Puzzle: a question',
  joker: 'Joker: laugh, or fight',
  fight: 'Fight: it bars the way',
  goal: 'Goal: the game is won',
};

export const WORLD_HINTS: Readonly<Record<string, Hint>> = {
  ...COMMON_HINTS,
  ...imageHints('hero', 'rooms', 'creature'),
  '': { shown: ['author', 'blurb', 'intro', 'backdrop'], offered: ['image'] },
  daylight: { help: 'How many steps the day lasts. It makes the world an expedition.' },
  intro: { label: 'Introduction' },
  hero: { shown: ['health', 'damage', 'picture'], offered: ['image'] },
  'hero.picture': { gallery: 'portraits' },

  rooms: {
    shown: ['picture'],
    offered: ['walls', 'lock', 'image'],
    starter: { description: 'Nothing is here yet.' },
  },
  type: { label: 'What is here', words: TYPES },
  row: { isTechnical: true },
  column: { isTechnical: true },
  region: { names: 'region' },
  walls: { noun: 'wall' },
  picture: { gallery: 'scenery' },
  lock: { help: 'Nobody gets in without a key, which is won in another room.' },
  'lock.key': { starter: 'the brass key' },
  chest: { label: 'What the chest is' },
  question: { starter: 'What has keys and opens nothing?' },
  answer: { label: 'Answers', noun: 'answer', help: 'Any of these is accepted.' },
  joke: { starter: 'Have you heard the one about the roof? It is over your head.' },
  pleased: { label: 'After a laugh' },
  insult: { label: 'After an insult' },
  reveals: { names: 'room' },
  stakes: { label: 'Losing costs', words: { game: 'The game', enhancement: 'A prize' } },
  challenges: { label: 'Challenges to win first' },
  beaten: { label: 'Rooms to win first', noun: 'room', names: 'room' },
  fetch: { label: 'Things to bring', noun: 'errand' },
  from: { label: 'Found in', names: 'room' },
  shut: { label: 'When it is shut' },

  creature: {
    shown: ['picture'],
    offered: ['image'],
    starter: { name: 'the beast', health: 30, damage: 3 },
  },
  'creature.picture': { gallery: 'portraits' },
  extra: { label: 'Extra damage' },
  attacks: { noun: 'attack' },
  loses: { label: 'When it loses' },
  wins: { label: 'When it wins' },
  traits: { noun: 'trait' },
  rhythm: { noun: 'beat' },
  or: { label: 'Or this prize', starter: { word: 'Sturdy', health: 5 } },
  'hero.words': {
    label: 'Prizes at the start',
    noun: 'prize',
    starter: { word: 'Trusty', damage: 1 },
  },
  regions: { shown: ['colour', 'description'] },
  prize: { starter: { word: 'Shiny', damage: 2 } },

  trial: { shown: ['room', 'finished'] },
  'trial.room': { label: 'Start in', names: 'room' },
  'trial.finished': { label: 'With the prizes of', noun: 'room', names: 'room' },
};
