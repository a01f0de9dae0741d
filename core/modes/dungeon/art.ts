// The pictures that a file may name. Saves hold these names, so none is ever taken away.

// prettier-ignore
export const ART = [
  // Places
  'altar', 'barrels', 'boat', 'books', 'boulder', 'bridge', 'cage', 'campfire', 'cauldron', 'cave',
  'cell', 'chest', 'clock', 'coffin', 'columns', 'corridor', 'crane', 'crates', 'desk', 'door',
  'eggs', 'furnace', 'gate', 'grave', 'lockers', 'pier', 'pit', 'shop', 'stairs', 'statue',
  'sunrise', 'temple', 'throne', 'valve', 'well',
  // Creatures
  'bat', 'cobra', 'crab', 'cultist', 'dragon', 'ghost', 'goblin', 'golem', 'knight', 'leech',
  'mimic', 'ogre', 'orc', 'priest', 'rat', 'serpent', 'skeleton', 'slime', 'snake', 'spider',
  'toad', 'wolf',
  // Things
  'armour', 'axe', 'bag', 'bomb', 'cheese', 'coins', 'crowbar', 'egg', 'elixir', 'flute', 'hook',
  'key', 'mail', 'mitre', 'potion', 'quill', 'ring', 'runesword', 'scroll', 'shield', 'stamp', 'sword',
] as const;
export type Art = (typeof ART)[number];

export const LIGHTS = ['amber', 'green', 'blue', 'red', 'violet'] as const;
export type Light = (typeof LIGHTS)[number];
