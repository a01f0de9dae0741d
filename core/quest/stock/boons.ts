import type { Gifts } from '../gifts';

interface Boon {
  readonly name: string;
  readonly about: string;
  /** In two games or more. */
  readonly gifts: Gifts;
}

const boon = (name: string, about: string, gifts: Gifts): Boon => ({ name, about, gifts });

export const BOONS = {
  whetstone: boon('Whetstone', 'It has never met an edge that it could leave alone.', {
    trollMight: 1,
    dungeonAttack: 1,
  }),
  vest: boon('Woollen vest', 'Itches so badly that you hardly notice being hit.', {
    trollHealth: 2,
    dungeonHealth: 4,
    adventureHealth: 4,
  }),
  hairpin: boon('Hairpin', 'Has opened more doors than good manners.', { slides: 3, daylight: 2 }),
  flask: boon('Flask of tea', 'Still hot. Nobody knows since when.', { potions: 1, raidHeal: 3 }),
  spectacles: boon('Somebody’s spectacles', 'So that is where everything is.', {
    trollAim: 1,
    slides: 2,
  }),
  drum: boon('Small drum', 'Everyone fights harder, to get it over with.', {
    raidAttack: 2,
    adventureDamage: 1,
  }),
  lid: boon('Saucepan lid', 'A shield, with a knob for emergencies.', {
    dungeonDefense: 1,
    raidHealth: 6,
  }),
  lantern: boon('Storm lantern', 'Adds an hour to any afternoon.', { daylight: 3, trollHoard: 1 }),
  horseshoe: boon('Horseshoe', 'Lucky, especially inside a glove.', {
    trollMight: 1,
    adventureDamage: 2,
  }),
  oilcan: boon('Oil can', 'For locks, armour and awkward silences.', {
    slides: 3,
    dungeonDefense: 1,
  }),
  porridge: boon('Slab of porridge', 'Can be eaten, or worn over the heart.', {
    raidHealth: 8,
    adventureHealth: 6,
  }),
  sack: boon('Larger sack', 'It is surprising what there is, once there is room for it.', {
    trollHoard: 1,
    potions: 1,
  }),
  manual: boon('Chapter two of a manual', 'Begins “Now that you are behind him”.', {
    dungeonAttack: 1,
    raidAttack: 2,
  }),
  mittens: boon('Fingerless mittens', 'The fingers were the part that she had not got to.', {
    slides: 2,
    trollHealth: 2,
  }),
  boots: boon('Four-league boots', 'They were seven, but they have been resoled.', {
    daylight: 3,
    dungeonHealth: 4,
  }),
  whistle: boon('Referee’s whistle', 'Even ogres stop and look guilty.', {
    raidAttack: 2,
    trollAim: 1,
  }),
  poultice: boon('Mustard poultice', 'Wounds close up, to get away from it.', {
    raidHeal: 4,
    adventureHealth: 5,
  }),
  abacus: boon('Pocket abacus', 'Everything comes out a little in your favour.', {
    slides: 3,
    trollHoard: 1,
  }),
  poker: boon('The good poker', 'Mrs Tallow will want that back.', {
    dungeonAttack: 1,
    adventureDamage: 2,
  }),
  scarf: boon('Very long scarf', 'There is enough for the whole party, in single file.', {
    raidHealth: 6,
    trollHealth: 2,
  }),
  sandwiches: boon('Packed lunch', 'Egg. It clears a room and saves stopping.', {
    potions: 1,
    daylight: 2,
  }),
  stethoscope: boon('Stethoscope', 'Tells you what a lock, or a friend, is going through.', {
    slides: 3,
    raidHeal: 3,
  }),
  grudge: boon('Old grudge', 'Not even yours, but it is in lovely condition.', {
    trollMight: 1,
    raidAttack: 2,
  }),
  helmet: boon('Coal scuttle', 'With two holes in it, it is a helmet.', {
    dungeonDefense: 1,
    adventureHealth: 5,
  }),
  key: boon('Key to something', 'It fits nothing, but locks do not know that.', {
    slides: 4,
    adventureDamage: 1,
  }),
  bottle: boon('Hot-water bottle', 'Courage is mostly warm feet.', {
    dungeonHealth: 5,
    trollHealth: 2,
  }),
};

export type BoonId = keyof typeof BOONS;
export const BOON_IDS = Object.keys(BOONS) as BoonId[];
