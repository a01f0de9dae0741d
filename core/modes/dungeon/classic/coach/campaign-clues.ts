/** The built-in campaign's clues word for word, by room and choice, or by room for any choice. */
export const CLUES: Readonly<Record<string, readonly string[]>> = {
  'dark-corridor': ['the flagstones are very clean and sag a little, like a tablecloth'],
  'enquiries 5': ['Sign, and you never leave this desk'],
  'warehouse 3': ['One is marked HARMLESS, and is buzzing'],
  gantry: ['The crane’s hook swings out of the dark, straight at your head'],
  sluice: [
    'Red wheel lets the river in, green lets it out',
    'weed streaming into the drain under the green',
  ],
  porch: ['The suns and crowns are as good as new. The snakes are worn almost flat'],
  'refectory 1': ['Round the delicious-smelling stew the flies lie in a neat ring, on their backs'],
  'chapel 1': [
    'Ossery fought ninety duels and bowed to nobody',
    'There is a cushion to kneel on, with a long, level scratch in the wall beside it',
  ],
  flue: ['The left shaft is black with soot. The right one is full of cobwebs'],
  'ramp 3': ['a deep, round groove worn down the middle'],
  ramp: ['There is a niche in the wall, with a saint in it'],
  'hatchery 1': ['One egg, the size of a wheel of cheese, sits on a brass balance'],
  'last-dash': [
    'She strikes at whatever runs straight',
    'Twenty yards of open floor, and one stone pillar',
  ],
};
