import type { Gifts } from '../gifts';

/** How many boons of one family earn its own gift. */
export const FULL_SET = 4;

interface Family {
  readonly name: string;
  readonly gifts: Gifts;
}

// prettier-ignore
export const FAMILIES = {
  larder: { name: 'Larder', gifts: { troll: ['breakfast'], dungeon: ['lunch-box', 'cordial'], raid: ['hearty'], adventure: { health: 10 } } },
  tools: { name: 'Tools', gifts: { troll: ['whetstone'], dungeon: ['early-worm'], raid: ['pierce', 'bruised'], '2048': ['headStart'] } },
  woollens: { name: 'Woollens', gifts: { troll: ['lid'], dungeon: ['umbrella'], raid: ['padded'], adventure: { armour: 1 } } },
  spite: { name: 'Spite', gifts: { troll: ['feather'], dungeon: ['pickle-jar', 'toad'], raid: ['twice'], adventure: { poison: 3 } } },
  luck: { name: 'Luck', gifts: { troll: ['die'], dungeon: ['encore'], adventure: { aim: 3, luck: 40 }, '2048': ['lenient'] } },
} satisfies Record<string, Family>;

export type FamilyId = keyof typeof FAMILIES;
export const FAMILY_IDS = Object.keys(FAMILIES) as FamilyId[];

interface Boon {
  readonly name: string;
  readonly family: FamilyId;
  readonly about: string;
  readonly gifts: Gifts;
}

/** Saves hold these ids, and replay what each does on the road. What it does in a game may change. */
// prettier-ignore
export const BOONS = {
  flask: { name: 'Flask of tea', family: 'larder', about: 'Still hot. Nobody knows since when.', gifts: { dungeon: ['stewed-tea'], raid: ['firstAid'] } },
  porridge: { name: 'Slab of porridge', family: 'larder', about: 'Can be eaten, or worn over the heart.', gifts: { raid: ['hearty'], troll: ['breakfast'] } },
  sandwiches: { name: 'Packed lunch', family: 'larder', about: 'Egg. It clears a room and saves stopping.', gifts: { troll: ['sandwiches'], adventure: { mend: 5 } } },
  poultice: { name: 'Mustard poultice', family: 'larder', about: 'Wounds close up, to get away from it.', gifts: { dungeon: ['cordial'], adventure: { rest: 8 } } },
  sack: { name: 'Larger sack', family: 'larder', about: 'It is surprising what there is, once there is room for it.', gifts: { troll: ['pliers'], dungeon: ['firepot'] } },
  fork: { name: 'Toasting fork', family: 'larder', about: 'It has had nothing to do since the fire went, and is getting ideas.', gifts: { troll: ['fork'], adventure: { first: 10 } } },
  cocoa: { name: 'Cocoa', family: 'larder', about: 'With a skin on it that you could sole a boot with.', gifts: { road: ['sleeper'], dungeon: ['tonic'] } },
  pudding: { name: 'Last year’s pudding', family: 'larder', about: 'It has been fed brandy every week, and has a sixpence in it and a bad attitude.', gifts: { dungeon: ['hip-flask', 'tonic'], raid: ['bruised'] } },
  peppermints: { name: 'Extra strong mints', family: 'larder', about: 'One after a success, and you can feel it doing you good all the way down.', gifts: { road: ['glow'], '2048': ['lenient'] } },
  hairpin: { name: 'Hairpin', family: 'tools', about: 'Has opened more doors than good manners.', gifts: { '2048': ['headStart'], troll: ['hatpin'] } },
  whetstone: { name: 'Whetstone', family: 'tools', about: 'It has never met an edge that it could leave alone.', gifts: { troll: ['whetstone'], dungeon: ['spirit-level'] } },
  oilcan: { name: 'Oil can', family: 'tools', about: 'For locks, armour and awkward silences.', gifts: { '2048': ['spare'], dungeon: ['tin-opener'] } },
  lantern: { name: 'Storm lantern', family: 'tools', about: 'Adds an hour to any afternoon.', gifts: { adventure: { daylight: 3 }, raid: ['ambush'] } },
  poker: { name: 'The good poker', family: 'tools', about: 'Mrs Tallow will want that back.', gifts: { dungeon: ['bad-manners'], adventure: { charge: 6 } } },
  stethoscope: { name: 'Stethoscope', family: 'tools', about: 'Tells you what a lock, or a friend, is going through.', gifts: { '2048': ['spare'], raid: ['firstAid'] } },
  key: { name: 'Key to something', family: 'tools', about: 'It fits nothing, but locks do not know that.', gifts: { '2048': ['headStart'], adventure: { luck: 60, damage: 1 } } },
  clock: { name: 'Alarm clock', family: 'tools', about: 'You are there before they are up.', gifts: { dungeon: ['alarm-clock'], troll: ['slippers'] } },
  sledgehammer: { name: 'Sledgehammer', family: 'tools', about: 'It is the right tool for everything but what it is carried by.', gifts: { troll: ['pommel', 'sock'], raid: ['pierce', 'sharp'], '2048': ['tight'] } },
  vest: { name: 'Woollen vest', family: 'woollens', about: 'Itches so badly that you hardly notice being hit.', gifts: { troll: ['vest'], dungeon: ['long-johns'] } },
  mittens: { name: 'Fingerless mittens', family: 'woollens', about: 'The fingers were the part that she had not got to.', gifts: { '2048': ['lenient', 'spare'], troll: ['lid'] } },
  scarf: { name: 'Very long scarf', family: 'woollens', about: 'There is enough for the whole party, in single file.', gifts: { raid: ['padded'], adventure: { armour: 1 } } },
  bottle: { name: 'Hot-water bottle', family: 'woollens', about: 'Courage is mostly warm feet.', gifts: { dungeon: ['excuse'], troll: ['breakfast'] } },
  boots: { name: 'Four-league boots', family: 'woollens', about: 'They were seven, but they have been resoled.', gifts: { adventure: { daylight: 4 }, troll: ['plimsolls', 'spectacles'] } },
  helmet: { name: 'Coal scuttle', family: 'woollens', about: 'With two holes in it, it is a helmet. With the tea cosy, it is a warm one.', gifts: { dungeon: ['hard-hat'], adventure: { armour: 1 } } },
  lid: { name: 'Saucepan lid', family: 'woollens', about: 'A shield, with a knob for emergencies and a knitted cover.', gifts: { dungeon: ['bin-lid'], troll: ['tacks'] } },
  earmuffs: { name: 'Earmuffs', family: 'woollens', about: 'Pardon?', gifts: { raid: ['muffled'], dungeon: ['music-box'] } },
  eiderdown: { name: 'Eiderdown', family: 'woollens', about: 'Worn all over. You can hardly move, and it hardly matters.', gifts: { road: ['cushion', 'hardy'], '2048': ['tight'] } },
  grudge: { name: 'Old grudge', family: 'spite', about: 'Not even yours, but it is in lovely condition.', gifts: { dungeon: ['grudge-book'], adventure: { riposte: 12 } } },
  drum: { name: 'Small drum', family: 'spite', about: 'Everyone fights harder, to get it over with.', gifts: { raid: ['sharp'], dungeon: ['trumpet'] } },
  whistle: { name: 'Referee’s whistle', family: 'spite', about: 'Even ogres stop and look guilty.', gifts: { raid: ['ambush'], troll: ['sock'] } },
  manual: { name: 'Chapter two of a manual', family: 'spite', about: 'Begins “Now that you are behind him”.', gifts: { troll: ['slippers'], raid: ['bruised'] } },
  letter: { name: 'Poison-pen letter', family: 'spite', about: 'Signed “A Well-Wisher”. It does not say what she wishes down the well.', gifts: { dungeon: ['wallpaper'], adventure: { poison: 3 } } },
  holly: { name: 'Sprig of holly', family: 'spite', about: 'For leaving on chairs.', gifts: { dungeon: ['hedgehog'], troll: ['tacks', 'elbows'] } },
  terrier: { name: 'Somebody’s terrier', family: 'spite', about: 'It has never let go of anything.', gifts: { raid: ['dog'], dungeon: ['rusty-nail'] } },
  icicle: { name: 'Icicle', family: 'spite', about: 'The perfect weapon, until it is not.', gifts: { troll: ['glass'], dungeon: ['cursed-sword'] } },
  remark: { name: 'A hurtful remark', family: 'spite', about: 'It cannot be taken back, and nothing that it touches heals.', gifts: { raid: ['festering', 'sharp'], adventure: { thrown: 15, damage: 1 }, road: ['heavy'] } },
  horseshoe: { name: 'Horseshoe', family: 'luck', about: 'Lucky, especially inside a glove.', gifts: { dungeon: ['horseshoe'], troll: ['feather'] } },
  spectacles: { name: 'Somebody’s spectacles', family: 'luck', about: 'So that is where everything is.', gifts: { troll: ['spectacles'], adventure: { aim: 5 } } },
  abacus: { name: 'Pocket abacus', family: 'luck', about: 'Everything comes out a little in your favour.', gifts: { '2048': ['spare'], dungeon: ['bookends'] } },
  sixpence: { name: 'Bent sixpence', family: 'luck', about: 'It always comes down on the side that you were about to say.', gifts: { dungeon: ['bent-penny'], road: ['haggler'] } },
  die: { name: 'A die with no one', family: 'luck', about: 'It was rubbed off by a very unlucky man.', gifts: { troll: ['die'], road: ['heavy'], dungeon: ['spare-die'] } },
  wishbone: { name: 'Wishbone', family: 'luck', about: 'You have both ends.', gifts: { road: ['choosy'], adventure: { aim: 4 } } },
  sweep: { name: 'A sweep’s handshake', family: 'luck', about: 'It has not come off yet.', gifts: { road: ['wage'], dungeon: ['wooden-spoon'] } },
  cat: { name: 'Black cat', family: 'luck', about: 'She crosses everybody’s path but yours, on purpose.', gifts: { dungeon: ['gong'], raid: ['muffled'] } },
  heather: { name: 'Lucky heather', family: 'luck', about: 'It was not lucky for the heather.', gifts: { dungeon: ['return-ticket'], troll: ['burial'] } },
} satisfies Record<string, Boon>;

export type BoonId = keyof typeof BOONS;
export const BOON_IDS = Object.keys(BOONS) as BoonId[];
