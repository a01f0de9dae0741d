import { KNACKS, RELICS, type Tale } from './parts';

// prettier-ignore
export const STACKS_TALES: readonly Tale[] = [
  { id: 'self-help', name: 'Self-help', art: 'books',
    text: 'The shelf has collapsed, and is refusing assistance.',
    choices: [
      { label: 'Read “Awaken the Brute Within”', hp: -10, raise: { ap: 2 }, say: 'He is not a morning person.' },
      { label: 'Read “You Are Enough”', hp: 10, say: 'It is a short book, and you had been wondering.' },
      { label: 'Read “Get Rich”', gp: 20, say: 'It says to write a book. Somebody has marked the place with a note.' },
    ] },
  { id: 'own-life', name: 'Biography', art: 'book',
    text: 'Here is your own Life, {hero}. It is a good deal thinner than you would like.',
    choices: [
      { label: 'Look at the last page', roll: { needs: 4,
        pass: { raise: { hp: 9 }, say: 'It says “continued in volume two”.' },
        fail: { hp: -7, say: 'It is this page.' } } },
      { label: 'Read the early chapters', xp: 16, say: 'Seen in print, the mistake is obvious.' },
    ] },
  { id: 'bindery', name: 'The bindery', art: 'hammer',
    text: 'The binder can do anything in full calf, with a stiff spine. He has noticed that you slouch.',
    choices: [
      { label: 'Be rebound', cost: 60, raise: { dp: 1 }, say: 'You have gilt edges, and do not fall open at the rude part.' },
      { label: 'Be patched with tape', hp: 8, say: 'He writes SOME FOXING on your forehead.' },
    ] },
  { id: 'restricted', name: 'The locked case', art: 'cage',
    text: 'These are the books that you have to ask for. One is smoking, and one is looking at you.',
    choices: [
      { label: 'Ask for one, out loud', hp: -8, pick: KNACKS, say: 'The shame takes years off you. It is mostly diagrams.' },
      { label: 'Pick the lock', roll: { needs: 3,
        pass: { find: RELICS, say: 'The books are dummies. This was being kept behind them.' },
        fail: { hp: -8, say: 'The one that was looking at you bites.' } } },
      { label: 'Look at the ceiling', xp: 6, say: 'Somebody has read them all, and painted it.' },
    ] },
  { id: 'book-club', name: 'The book club', art: 'barrels',
    text: 'Eight ghosts meet here monthly. None has read it, and they are on the third bottle.',
    choices: [
      { label: 'Say that it was really about grief', xp: 15, say: 'It always is. They look at you with respect.' },
      { label: 'Pass the bottle', hp: 9, say: 'You hear a great deal about somebody’s extension.' },
    ] },
  { id: 'ladder', name: 'The rolling ladder', art: 'stairs',
    text: 'It runs on a rail for a mile and a half, slightly downhill. There is a notice, but you would have to be going slowly to read it.',
    choices: [
      { label: 'Push off', roll: { needs: 3,
        pass: { pick: RELICS, say: 'You arrive in Antiquities with something that you grabbed to slow down.' },
        fail: { hp: -9, say: 'The notice says that the rail ends.' } } },
      { label: 'Walk, and pick up what others have dropped', gp: 22, say: 'It is mostly at the bend.' },
    ] },
  { id: 'bookmarks', name: 'Things left in books', art: 'chest',
    text: 'The staff keep them in a drawer: pressed flowers, love letters, and one rasher of bacon.',
    choices: [
      { label: 'Claim the banknotes', gp: 28, say: 'You are asked to describe them, and do so with feeling.' },
      { label: 'Claim the bacon', hp: 12, say: 'It has been in a very dry book.' },
      { label: 'Pay the fine on the thing at the back', cost: 35, find: RELICS, say: 'It had been keeping somebody’s place in a long war.' },
    ] },
  { id: 'story-time', name: 'Story time', art: 'campfire',
    text: 'A kind voice is asking whether you are sitting comfortably. The skeletons on the mat all are.',
    choices: [
      { label: 'Sit comfortably', hp: 16, gp: -15, say: 'You wake at “ever after”, with lighter pockets.' },
      { label: 'Do the voices', hp: -4, xp: 20, say: 'Your wolf is so good that you frighten yourself.' },
    ] },
];
