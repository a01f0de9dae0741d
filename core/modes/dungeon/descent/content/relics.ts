import type { Item } from '../../content/campaign';

type Relic = Extract<Item, { kind: 'relic' }>;

// prettier-ignore
const FOUND: readonly Omit<Relic, 'kind'>[] = [
  // The die
  { id: 'spare-die', name: 'Spare Die', art: 'die', about: 'For when the first one was only practice.',
    bends: ['bestAttack'], triggers: [{ when: 'six', edge: 2 }] },
  { id: 'horseshoe', name: 'Horseshoe', art: 'horseshoe', about: 'Luckiest inside a glove.',
    bends: ['highFives'], triggers: [{ when: 'six', damage: 4 }] },
  { id: 'encore', name: 'Tenor’s Sword', art: 'music', about: 'It takes any applause as a request.',
    triggers: [{ when: 'six', edge: 5, strike: 1 }] },
  { id: 'gong', name: 'Dinner Gong', art: 'bell', about: 'Nobody can think through it.',
    triggers: [{ when: 'six', stun: true, damage: 2 }] },
  { id: 'wooden-spoon', name: 'Wooden Spoon', art: 'spoon', about: 'Awarded for taking part.',
    triggers: [{ when: 'low', focus: 1, edge: 3 }] },
  { id: 'excuse', name: 'Note from Mother', art: 'scroll', about: 'You are to be let off consequences.',
    triggers: [{ when: 'low', ward: 3 }] },

  // The guard
  { id: 'hedgehog', name: 'Hedgehog', art: 'hedgehog', about: 'Worn on the forearm, under protest.',
    triggers: [{ when: 'defend', damage: 3 }] },
  { id: 'bin-lid', name: 'Dustbin Lid', art: 'lid', about: 'What goes round comes round.',
    triggers: [{ when: 'parry', edge: 3, strike: 1 }] },
  { id: 'grudge-book', name: 'Book of Grudges', art: 'book', about: 'Volume nine.',
    triggers: [{ when: 'defend', edge: 4 }] },
  { id: 'umbrella', name: 'Bishop’s Umbrella', art: 'umbrella', about: 'Keeps off the just and the unjust alike.',
    bends: ['bestGuard', 'curseProof'] },
  { id: 'wet-blanket', name: 'Wet Blanket', art: 'blanket', about: 'It asks whether all this is really necessary.',
    triggers: [{ when: 'parry', weaken: 1, ward: 1 }] },
  { id: 'long-johns', name: 'Long Johns', art: 'shirt', about: 'It is all a matter of layers.',
    triggers: [{ when: 'defend', ward: 1 }] },

  // Poison
  { id: 'wallpaper', name: 'Green Wallpaper', art: 'scroll', about: 'A lovely shade. It has seen off three tenants.',
    triggers: [{ when: 'start', poison: 4 }] },
  { id: 'rusty-nail', name: 'Rusty Nail', art: 'nail', about: 'They should really get that looked at.',
    triggers: [{ when: 'attack', poison: 2 }] },
  { id: 'pickle-jar', name: 'Pickle Jar', art: 'jar', about: 'Nothing in it has ever got better or worse.',
    bends: ['lastingPoison'], triggers: [{ when: 'start', poison: 1 }] },
  { id: 'toad', name: 'Pocket Toad', art: 'toad', about: 'He does not like to be jostled.',
    triggers: [{ when: 'hurt', poison: 2 }] },
  { id: 'grapes', name: 'Bunch of Grapes', art: 'grapes', about: 'For visiting the sick.',
    triggers: [{ when: 'start', poison: 2 }, { when: 'attack', while: 'poisoned', edge: 2 }] },

  // Focus
  { id: 'stewed-tea', name: 'Stewed Tea', art: 'teapot', about: 'The spoon stands up. So do you.',
    bends: ['deepFocus'], triggers: [{ when: 'start', focus: 2 }] },
  { id: 'metronome', name: 'Metronome', art: 'metronome', about: 'It counts the rests.',
    triggers: [{ when: 'round', while: 'idle', focus: 1 }] },
  { id: 'spirit-level', name: 'Spirit Level', art: 'scales', about: 'The spirit is a retired joiner.',
    triggers: [{ when: 'attack', edge: 2, per: 'focus' }] },
  { id: 'pawn-ticket', name: 'Pawn Ticket', art: 'ticket', about: 'The item pledged is described as “bearer”.',
    bends: ['bloodPrice'], triggers: [{ when: 'skill', edge: 2 }] },
  { id: 'swear-jar', name: 'Swear Jar', art: 'jar', about: 'It all adds up.',
    triggers: [{ when: 'hurt', focus: 1 }] },
  { id: 'trumpet', name: 'Your Own Trumpet', art: 'trumpet', about: 'Somebody has to.',
    triggers: [{ when: 'skill', might: 2 }] },
  { id: 'apron', name: 'Leather Apron', art: 'armour', about: 'For skilled work, and what it splashes.',
    triggers: [{ when: 'skill', ward: 2 }] },
  { id: 'tin-opener', name: 'Tin Opener', art: 'knife', about: 'Also does knights.',
    bends: ['pierce'], triggers: [{ when: 'skill', sunder: 1, damage: 1 }] },

  // Timing
  { id: 'alarm-clock', name: 'Alarm Clock', art: 'clock', about: 'Set five minutes fast, like its owner.',
    triggers: [{ when: 'start', stun: true }] },
  { id: 'bad-manners', name: 'Bad Manners', art: 'boot', about: 'You never wait for anyone to finish.',
    triggers: [{ when: 'attack', while: 'idle', edge: 5 }] },
  { id: 'last-straw', name: 'The Last Straw', art: 'broom', about: 'It weighs almost nothing.',
    triggers: [{ when: 'attack', while: 'failing', edge: 5 }] },
  { id: 'music-box', name: 'Music Box', art: 'music', about: 'It is hard to stay cross in waltz time.',
    bends: ['calm'] },
  { id: 'hard-hat', name: 'Pointed Helmet', art: 'helmet', about: 'Protects you, and is aimed at them.',
    triggers: [{ when: 'start', ward: 2 }, { when: 'attack', while: 'warded', edge: 1 }] },

  // Health and gold
  { id: 'hair-shirt', name: 'Hair Shirt', art: 'shirt', about: 'The worse you feel, the more right you are.',
    triggers: [{ when: 'attack', while: 'wounded', edge: 5 }] },
  { id: 'return-ticket', name: 'Return Ticket', art: 'ticket', about: 'Valid on the ferry. The ferryman hates them.',
    bends: ['spareLife'] },
  { id: 'lunch-box', name: 'Lunch Box', art: 'pie', about: 'There is always something in it afterwards. Do not ask.',
    triggers: [{ when: 'victory', hp: 2 }] },
  { id: 'hip-flask', name: 'Hip Flask', art: 'flask', about: 'Courage, of the imported kind.',
    bends: ['quickDrink'], triggers: [{ when: 'drink', might: 3, ward: 4 }, { when: 'start', while: 'wounded', ward: 5 }] },
  { id: 'sock', name: 'Sock Full of Change', art: 'sock', about: 'Your savings, working for you.',
    triggers: [{ when: 'start', damage: 2, per: 'purse' }, { when: 'victory', gp: 3 }] },
  { id: 'cursed-sword', name: 'Hungry Sword', art: 'runesword', about: 'It likes a little something before meals.',
    triggers: [{ when: 'start', hp: -1, might: 4 }] },

  // The hand
  { id: 'bookends', name: 'Bookends', art: 'books', about: 'They have nothing between them, and are very happy.', triggers: [{ when: 'pair', focus: 2, might: 2, ward: 4 }] },
  { id: 'early-worm', name: 'Early Worm', art: 'worm', about: 'It has had a word with the bird.', bends: ['earlyDie'] },
  { id: 'bent-penny', name: 'Bent Penny', art: 'coins', about: 'Slipped under one leg of the other side’s table.', bends: ['lowFoe'] },
];

/** The relics that hard fights, bosses, events and the merchant give. */
export const FOUND_RELICS: readonly Item[] = FOUND.map((relic) => ({ ...relic, kind: 'relic' }));

// prettier-ignore
export const SUPPLIES = {
  tonic: { id: 'tonic', kind: 'potion', name: 'Tonic', hp: 10, about: 'Tastes of pennies.' },
  cordial: { id: 'cordial', kind: 'potion', name: 'Cordial', art: 'elixir', hp: 20, about: 'The label just says “Yes”.' },
  firepot: { id: 'firepot', kind: 'bomb', name: 'Firepot', damage: 14, about: 'No armour keeps it out.' },
} as const satisfies Record<string, Item>;
