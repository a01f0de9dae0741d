import TreasureMap from '~icons/game-icons/treasure-map';
import ScrollQuill from '~icons/game-icons/scroll-quill';
import JesterHat from '~icons/game-icons/jester-hat';
import CrossedSwords from '~icons/game-icons/crossed-swords';
import HammerDrop from '~icons/game-icons/hammer-drop';
import Sunset from '~icons/game-icons/sunset';
import type { ModeHelp } from '../../game/mode-screens';

export const help: ModeHelp = {
  lessons: [
    [
      TreasureMap,
      'Reach the goal',
      'It stays shut until you have done what it wants. Point at a room to see the way and its cost, and press it to walk there.',
    ],
    [
      ScrollQuill,
      'Gather words',
      'Chests open if you keep trying, and puzzles if you know the answer. Each adds a word to your sword. On an expedition you choose one of two, and eat one when the sword is full.',
    ],
    [
      JesterHat,
      'Jokers',
      'Laugh at one for a hint, or a trifle, which heals you. Insult it and it fights, for a word.',
    ],
    [
      CrossedSwords,
      'Fights',
      'You hit for your damage plus 0 to 10, and no creature falls before the third round. If you abandon a fight the creature recovers. Losing costs your newest word, or the game: you are told which.',
    ],
    [
      HammerDrop,
      'Read its blows',
      'On an expedition a creature shows its next blow. Charge at a feint, and parry a wallop. Once in a fight you may throw your last word.',
    ],
    [
      Sunset,
      'Back by dark',
      'A step or a try at a lock takes 1 daylight, abandoning 2, a rest 3 and losing a fight 4. A card warns you before the move that makes it too late. A win scores 500, 100 a fight, 50 a word and 10 for each daylight left, less 2 a step.',
    ],
  ],
  glossary: [
    {
      name: 'word',
      meaning: 'a prize that joins your sword’s name, and makes it or you stronger.',
    },
    {
      name: 'daylight',
      meaning: 'the time that is left. A step takes 1, and at 0 the expedition is lost.',
      forms: ['daylight'],
    },
    {
      name: 'fights won',
      meaning: 'any creature counts, a joker that you insult included. Chests and puzzles do not.',
      forms: ['fights won', 'fight won'],
    },
    {
      name: 'kind',
      meaning:
        'what sort of creature it is. It matters only to words that charm or hunt that sort.',
      forms: ['bird', 'beast', 'bug', 'swimmer', 'official'],
    },
    {
      name: 'joker',
      meaning: 'a creature with a joke. Laugh for a gift, or insult it to fight for a word.',
    },
    { name: 'trifle', meaning: 'a pudding, which heals you when you eat it between fights.' },
    { name: 'armour', meaning: 'taken off every blow, though never all of it.', forms: ['armour'] },
    { name: 'luck', meaning: 'added to your chance of opening a chest.', forms: ['luck'] },
    { name: 'feint', meaning: 'a light blow: half a swipe.' },
    { name: 'swipe', meaning: 'an ordinary blow.' },
    { name: 'wallop', meaning: 'a heavy blow: three swipes.' },
    { name: 'charge', meaning: 'doubles the damage that you deal, and that you take.' },
    {
      name: 'parry',
      meaning: 'you deal nothing, but a wallop becomes a swipe, and a swipe a feint.',
      forms: ['parry', 'parrying'],
    },
    {
      name: 'last word',
      meaning:
        'the newest word on your sword. Thrown, it is lost, but hits hard and gets no answer.',
    },
    {
      name: 'foil',
      meaning: 'that habit of a creature does nothing against you.',
      forms: ['foils', 'foiled'],
    },
    {
      name: 'charm',
      meaning: 'such creatures hit you a third softer.',
      forms: ['charms', 'charmed'],
    },
    {
      name: 'hunt',
      meaning: 'you deal such creatures half as much again.',
      forms: ['hunts', 'hunted'],
    },
    { name: 'airborne', meaning: 'a charge does it no more harm than a plain blow.' },
    { name: 'armoured', meaning: 'it takes a little off each of your blows.' },
    { name: 'furious', meaning: 'it hits half as hard again at half health or less.' },
    { name: 'prickly', meaning: 'its blows hurt more unless you parry.' },
    { name: 'quick', meaning: 'it strikes before you do.' },
    { name: 'sly', meaning: 'a parry stops only a third of its wallop, and none of its swipe.' },
    { name: 'thick-skinned', meaning: 'the last word does it half damage.' },
    { name: 'touchy', meaning: 'the last word does it double damage.' },
  ],
  keys: [
    [['n', 'ArrowUp'], 'North'],
    [['e', 'ArrowRight'], 'East'],
    [['s', 'ArrowDown'], 'South'],
    [['w', 'ArrowLeft'], 'West'],
    [['o'], 'Try to open a chest'],
    [['l'], 'Laugh'],
    [['i'], 'Insult'],
    [['f'], 'Fight a round'],
    [['a'], 'Abandon a fight, or answer a puzzle'],
    [['t'], 'Eat a trifle'],
    [['c'], 'Charge, on an expedition'],
    [['p'], 'Parry'],
    [['h'], 'Have the last word'],
    [['b'], 'Bash a chest open'],
    [['r'], 'Rest'],
    [['1', '2'], 'Choose a word, or by its letter'],
    [['m'], 'Go to the map: Shift and the arrows read it, and Enter walks'],
  ],
};
