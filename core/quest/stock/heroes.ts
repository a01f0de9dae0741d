import type { Calling } from '../../modes/dungeon/descent/choices';
import type { GameId } from '../gifts';
import type { BoonId } from './boons';
import type { CompanionId, Role } from './companions';

export interface HeroKind {
  readonly title: string;
  /** How they play, for choosing one. */
  readonly blurb: string;
  /** What Mrs Tallow says. */
  readonly errand: string;
  readonly life: number;
  readonly gold: number;
  readonly boons: readonly BoonId[];
  /** They set out beside Pip. */
  readonly friends: readonly CompanionId[];
  /** An ordinary stop of one of these games pays more. */
  readonly fondOf: readonly GameId[];
  /** What they are in a dungeon, and in a raid. */
  readonly calling: Calling;
  readonly role: Role;
  /** What opens them, if they are not there from the start. */
  readonly deed?: string;
}

/** Saves hold these ids. */
export const HEROES = {
  stoker: {
    title: 'Stoker',
    blurb: 'Sturdy, and hits things with a poker.',
    errand:
      '“It was your fire, {hero},” says Mrs Tallow. “Go and fetch it back. Take the good poker, and take Pip. He has nothing to warm up anyway.”',
    life: 12,
    gold: 5,
    boons: ['poker'],
    friends: [],
    fondOf: ['troll', 'dungeon'],
    calling: 'bailiff',
    role: 'Rogue',
  },
  burglar: {
    title: 'Burglar',
    blurb: 'Thin-skinned and well off, and never met a lock that she disliked.',
    errand:
      '“I know what you came down the chimney for, {hero},” says Mrs Tallow, “and somebody has beaten you to it. Steal it back, and we will say no more. Pip will hold the ladder.”',
    life: 8,
    gold: 14,
    boons: ['hairpin'],
    friends: [],
    fondOf: ['2048', 'dungeon'],
    calling: 'burglar',
    role: 'Rogue',
    deed: 'Beat a villain.',
  },
  cook: {
    title: 'Cook',
    blurb: 'Heals in a raid, poisons in a dungeon, and it is the same recipe.',
    errand:
      '“Forty for dinner, {hero}, and nothing to cook it on,” says Mrs Tallow. You have already taken off your apron, and put it on Pip, and taken it off him, and taken Pip.',
    life: 10,
    gold: 5,
    boons: ['flask', 'sandwiches'],
    friends: [],
    fondOf: ['adventure', 'troll'],
    calling: 'apothecary',
    role: 'Priest',
    deed: 'Beat two villains in one quest.',
  },
  nanny: {
    title: 'Nanny',
    blurb: 'Has no money, two charges and a very long scarf. Nothing gets past her.',
    errand:
      '“Somebody has taken something that is not theirs, {hero},” says Mrs Tallow. You say that you will be having a word. You put Pip and Nettle into their coats.',
    life: 10,
    gold: 0,
    boons: ['scarf'],
    friends: ['nettle'],
    fondOf: ['raid', 'adventure'],
    calling: 'bailiff',
    role: 'Warrior',
    deed: 'Finish a companion’s story.',
  },
} satisfies Record<string, HeroKind>;

export type HeroId = keyof typeof HEROES;
export const HERO_IDS = Object.keys(HEROES) as HeroId[];

export function heroKindOf(id: HeroId): HeroKind {
  return HEROES[id];
}
