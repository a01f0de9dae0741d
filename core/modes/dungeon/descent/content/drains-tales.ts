import { KNACKS, RELICS, type Tale } from './parts';

// prettier-ignore
export const DRAINS_TALES: readonly Tale[] = [
  { id: 'bottles', name: 'Messages in bottles', art: 'mailbox',
    text: 'They all end up here. A hermit crab is answering them in order, and has got as far as Jonah.',
    choices: [
      { label: 'Help with the backlog', xp: 22, say: 'It is remarkable how many ways there are to go wrong in a boat.' },
      { label: 'Take back the empties', gp: 30, say: 'There is a penny on each.' },
    ] },
  { id: 'locker', name: 'Davy Jones’s locker', art: 'lockers',
    text: 'It is number 114. It smells of very old towel, and he has lost the little rubber band.',
    choices: [
      { label: 'Force it', roll: { needs: 4,
        pass: { pick: RELICS, say: 'Under the drowned navies is one quite useful thing.' },
        fail: { hp: -9, say: 'Everything that ever sank falls out on you.' } } },
      { label: 'Check the coin return', gp: 20, say: 'Pieces of eight, and a button.' },
    ] },
  { id: 'youth', name: 'The fountain of youth', art: 'fountain',
    text: 'It is a drinking fountain, at the height of a child of six. Somebody has put gum in it.',
    choices: [
      { label: 'Kneel, and drink', hp: 18, say: 'You feel marvellous, and need to be told twice about everything.' },
      { label: 'Suck out the gum', hp: -8, raise: { hp: 10 }, say: 'It had been there long enough to take on the properties.' },
    ] },
  { id: 'pressure', name: 'The bottom of the trench', art: 'pit',
    text: 'The pressure here is eight tons to the inch. The things that live in it say that they work best that way.',
    choices: [
      { label: 'Go down for a minute', hp: -15, raise: { dp: 1 }, say: 'You come up dense.' },
      { label: 'Lower your weapon on a string', cost: 40, raise: { ap: 2 }, say: 'The string is extra. It comes back thin as a rumour.' },
      { label: 'Drop a stone in', xp: 9, say: 'It will land in your grandchildren’s time, on somebody.' },
    ] },
  { id: 'mermaid', name: 'A mermaid', art: 'boat',
    text: 'She is the other way round from the pictures, and has very nice legs. She has been waiting a long while for someone who does not mind.',
    choices: [
      { label: 'Ask her to dance', hp: -7, pick: KNACKS, say: 'She leads. You have never been so well flung about.' },
      { label: 'Say that you are just looking', hp: 6, say: 'She says that they all are, and gives you a cod-liver sweet.' },
    ] },
  { id: 'rain', name: 'The rain loft', art: 'crates',
    text: 'Next year’s showers are laid out on racks, with labels. One says WEDDING and one says CRICKET.',
    choices: [
      { label: 'Swap the labels, for a consideration', gp: 34, say: 'A bride’s mother presses it into your hand, and was never here.' },
      { label: 'Take a thunderbolt', give: ['firepot'], say: 'They come in boxes of six, and nobody counts.' },
      { label: 'Stand under a soft refreshing one', hp: 10, say: 'It was meant for some beans.' },
    ] },
  { id: 'wreck', name: 'The unsinkable ship', art: 'piano',
    text: 'The band is still playing. They are on the last number but one, and have been spinning it out.',
    choices: [
      { label: 'Make a request', cost: 20, hp: 22, say: 'They know it. It is the one that your mother used to hum.' },
      { label: 'Try the purser’s safe', roll: { needs: 3,
        pass: { gp: 50, say: 'It was watertight, at least.' },
        fail: { hp: -7, say: 'It has a conger in it, travelling first class.' } } },
      { label: 'Rearrange the deckchairs', xp: 14, say: 'It does help, actually.' },
    ] },
  { id: 'plug', name: 'The plug', art: 'valve',
    text: 'It is forty feet across, on a chain. A small notice says DO NOT, and the rest has been worn off by people leaning over to see.',
    choices: [
      { label: 'Give the chain a little tug', roll: { needs: 4,
        pass: { pick: RELICS, say: 'The Baltic goes down an inch, and there is something in the strainer.' },
        fail: { hp: -10, say: 'You go round eleven times, anticlockwise.' } } },
      { label: 'Tread it in firmly', xp: 18, say: 'Holland will never know what it owes you.' },
    ] },
];
