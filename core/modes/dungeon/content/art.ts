// The pictures that a file may name. Saves hold these names, so none is ever taken away.

// prettier-ignore
export const ART = [
  // Places
  'altar', 'anvil', 'barrels', 'bath', 'bench', 'boat', 'books', 'boulder', 'bridge', 'cage',
  'campfire', 'cauldron', 'cave', 'cell', 'chest', 'clock', 'coffin', 'columns', 'corridor',
  'crane', 'crates', 'crystals', 'desk', 'door', 'eggs', 'flowers', 'fountain', 'furnace', 'gate',
  'gears', 'grave', 'lever', 'lift', 'lockers', 'mailbox', 'mushrooms', 'piano', 'pier', 'pit',
  'shop', 'stairs', 'statue', 'sunrise', 'temple', 'throne', 'valve', 'wagon', 'well',
  // Creatures
  'apothecary', 'automaton', 'bailiff', 'bat', 'beetle', 'boar', 'burglar', 'butler', 'cobra',
  'cook', 'crab', 'cultist', 'dragon', 'fossil', 'fumes', 'gargoyle', 'ghost', 'giant', 'gnome',
  'goblin', 'golem', 'goose', 'hound', 'imp', 'knight', 'leech', 'lich', 'mimic', 'minotaur',
  'mole', 'mummy', 'ogre', 'orc', 'priest', 'pudding', 'rat', 'raven', 'reaper', 'salamander',
  'serpent', 'skeleton', 'slime', 'snake', 'spectre', 'spider', 'toad', 'topiary', 'trilobite',
  'vampire', 'volcano', 'wolf', 'worm', 'zombie',
  'angler', 'cowl', 'crowd', 'dinosaur', 'diver', 'dodo', 'eel', 'fish', 'jellyfish',
  'kraken', 'maggot', 'mammoth', 'maw', 'medusa', 'monkey', 'octopus', 'officer', 'origami',
  'owl', 'oyster', 'parrot', 'puffer', 'robot', 'scribe', 'shark', 'siren', 'sphinx',
  'tick', 'tome', 'train', 'triton', 'walker', 'walrus',
  // Things
  'armour', 'axe', 'bag', 'bell', 'blanket', 'bomb', 'book', 'boot', 'broom', 'cheese', 'coins',
  'crowbar', 'die', 'egg', 'elixir', 'flask', 'flute', 'grapes', 'hammer', 'heart', 'hedgehog',
  'helmet', 'hook', 'horseshoe', 'hourglass', 'jar', 'key', 'knife', 'lid', 'magnet', 'mail',
  'metronome', 'mitre', 'muscle', 'music', 'nail', 'pie', 'poison', 'potion', 'quill', 'ring',
  'runesword', 'scales', 'scroll', 'shield', 'shirt', 'sock', 'spoon', 'stamp', 'sword', 'teapot',
  'ticket', 'trumpet', 'umbrella',
] as const;
export type Art = (typeof ART)[number];

export const LIGHTS = ['amber', 'green', 'blue', 'red', 'violet'] as const;
export type Light = (typeof LIGHTS)[number];
