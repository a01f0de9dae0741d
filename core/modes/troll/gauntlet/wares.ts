import { sumBy } from 'es-toolkit';

/** How a ware bends the rules for the hero. The figures of several wares add up. */
export interface Edge {
  /** Added to the damage of a jab, a swing that lands and a parry that holds. */
  readonly jab: number;
  readonly swing: number;
  readonly parry: number;
  /** Added to the faces on which a swing misses, and on which a parry holds. */
  readonly misses: number;
  readonly parries: number;
  /** Added to the first blow of a fight, if it does any damage. */
  readonly opening: number;
  /** What a missed swing and a failed parry deal all the same. */
  readonly graze: number;
  /** On this many of its highest faces, the blow stops the troll's attack. */
  readonly stoppingJabs: number;
  readonly stoppingSwings: number;
  /** This many of each die's lowest faces count as a six. */
  readonly loaded: number;
  /** A troll left with this much health falls anyway. */
  readonly finish: number;
  /** Taken off each wound, down to 1. */
  readonly padding: number;
  readonly health: number;
  /** What felling a troll heals, and the most that damage to spare heals on top of that. */
  readonly snack: number;
  readonly carving: number;
  /** Gold added to every hoard. */
  readonly teeth: number;
  /** Halves of the gold in hand that are kept, beyond the usual, by running in mid-fight and by dying. */
  readonly getaway: number;
  readonly insurance: number;
}

export interface Ware {
  readonly name: string;
  /** The whole of it, as the player reads it. */
  readonly rule: string;
  /** What the pedlar says on selling it. */
  readonly patter: string;
  /** On the first morning. It is less when fewer nights are left to use it in. */
  readonly price: number;
  readonly edge: Partial<Edge>;
  /** It needs a night of several trolls, so it is not sold on the eve of the chief's. */
  readonly needsCrowd?: true;
}

/** Saves hold these ids, and a seed deals from this order. */
export const WARES = {
  whetstone: {
    name: 'Whetstone',
    rule: 'Jabs do 1 more.',
    patter: '“Chipped it off one of them while he slept. He’ll know it when he feels it.”',
    price: 9,
    edge: { jab: 1 },
  },
  pommel: {
    name: 'Lead pommel',
    rule: 'Swings do 3 more, and miss on one more face.',
    patter: '“Once it’s started, sir, I should just go with it.”',
    price: 4,
    edge: { swing: 3, misses: 1 },
  },
  spectacles: {
    name: 'Spectacles',
    rule: 'Swings miss on one face fewer.',
    patter: '“There. That’s a troll. What you’ve been hitting is a pillar.”',
    price: 5,
    edge: { misses: -1 },
  },
  lid: {
    name: 'Dustbin lid',
    rule: 'Parries hold on one more face.',
    patter: '“One careful owner, on Tuesdays.”',
    price: 9,
    edge: { parries: 1 },
  },
  tacks: {
    name: 'Carpet tacks',
    rule: 'A parry that holds does 3 more.',
    patter: '“Points outwards. I only mention it because of the last gentleman.”',
    price: 6,
    edge: { parry: 3 },
  },
  vest: {
    name: 'String vest',
    rule: 'Every wound is 1 less, but never under 1.',
    patter: '“It’s the holes that do the work. Nothing can hit those.”',
    price: 9,
    edge: { padding: 1 },
  },
  breakfast: {
    name: 'Full breakfast',
    rule: 'You have 4 more health.',
    patter: '“Stays with you all week.”',
    price: 12,
    edge: { health: 4 },
  },
  sandwiches: {
    name: 'Sandwiches',
    rule: 'Felling a troll heals 2.',
    patter: '“Paste,” says the pedlar, and will not be drawn further.',
    price: 7,
    edge: { snack: 2 },
    needsCrowd: true,
  },
  plimsolls: {
    name: 'Plimsolls',
    rule: 'Running in mid-fight costs nothing, or only half from a troll who would take it all.',
    patter: '“Worn by several living heroes.”',
    price: 2,
    edge: { getaway: 1 },
    needsCrowd: true,
  },
  burial: {
    name: 'Burial club',
    rule: 'Dying banks half of the gold in hand.',
    patter: '“Most members only claim the once. You look like a regular.”',
    price: 2,
    edge: { insurance: 1 },
    needsCrowd: true,
  },
  pliers: {
    name: 'Pliers',
    rule: 'Every troll gives 2 more gold.',
    patter: '“Back ones are the best. Wait till he’s properly down.”',
    price: 9,
    edge: { teeth: 2 },
    needsCrowd: true,
  },
  sock: {
    name: 'Sock full of sand',
    rule: 'A swing’s top two faces stop the attack.',
    patter: '“I’ve the other one too, if you ever have to go somewhere smart.”',
    price: 2,
    edge: { stoppingSwings: 2 },
  },
  hatpin: {
    name: 'Hatpin',
    rule: 'A jab’s top three faces stop the attack.',
    patter: '“My aunt cleared a tram with that.”',
    price: 6,
    edge: { stoppingJabs: 3 },
  },
  slippers: {
    name: 'Carpet slippers',
    rule: 'The first blow of a fight does 2 more, if it lands.',
    patter: '“Nobody expects violence from a person in those.”',
    price: 11,
    edge: { opening: 2 },
  },
  elbows: {
    name: 'Sharp elbows',
    rule: 'A missed swing and a failed parry still deal 1.',
    patter: '“Got them at a sale. Got everything, at that sale.”',
    price: 3,
    edge: { graze: 1 },
  },
  feather: {
    name: 'Feather',
    rule: 'A troll left with 1 health falls anyway.',
    patter: '“You could knock them down with it. People have said so for years.”',
    price: 7,
    edge: { finish: 1 },
  },
  die: {
    name: 'Loaded die',
    rule: 'On every die, a 1 counts as a 6.',
    patter: '“Not loaded, madam. Encouraged.”',
    price: 14,
    edge: { loaded: 1 },
  },
  fork: {
    name: 'Carving fork',
    rule: 'Damage beyond what fells a troll heals you, by up to 4.',
    patter: '“Waste not,” says the pedlar, and you decide not to think about it.',
    price: 4,
    edge: { carving: 4 },
    needsCrowd: true,
  },
  glass: {
    name: 'Glass sword',
    rule: 'Jabs and swings do 2 more. You have 4 less health.',
    patter: '“Holds an edge for ever. It’s holding the rest of it that’s the trouble.”',
    price: 8,
    edge: { jab: 2, swing: 2, health: -4 },
  },
} as const satisfies Record<string, Ware>;

export type WareId = keyof typeof WARES;
export const WARE_IDS = Object.keys(WARES) as WareId[];

export function wareOf(id: WareId): Ware {
  return WARES[id];
}

/** What these wares come to, in one figure of an edge. */
export function edgeIn(wares: readonly WareId[] | undefined, figure: keyof Edge): number {
  return wares ? sumBy(wares, (id) => wareOf(id).edge[figure] ?? 0) : 0;
}
