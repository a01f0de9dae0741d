import type { Gifts } from '../gifts';

interface Companion {
  readonly name: string;
  /** Their class in a raid. */
  readonly calling: 'Warrior' | 'Priest' | 'Rogue';
  /** Follows their name: "Pip, the boot boy". */
  readonly about: string;
  /** What they are good for outside a skirmish. */
  readonly gifts: Gifts;
}

export const COMPANIONS = {
  pip: {
    name: 'Pip',
    calling: 'Warrior',
    about: 'the boot boy, who is used to being shouted at',
    gifts: {},
  },
  agnes: {
    name: 'Agnes',
    calling: 'Priest',
    about: 'a nun, on her afternoon off',
    gifts: { potions: 1 },
  },
  fitch: {
    name: 'Fitch',
    calling: 'Rogue',
    about: 'who is between other people’s houses',
    gifts: { slides: 3 },
  },
  maud: {
    name: 'Maud',
    calling: 'Warrior',
    about: 'a lollipop lady, who has stopped worse than ogres',
    gifts: { trollHealth: 2 },
  },
  quince: {
    name: 'Quince',
    calling: 'Priest',
    about: 'a vet, who will ask you to hold still and give you a sugar lump',
    gifts: { adventureHealth: 5 },
  },
  nettle: {
    name: 'Nettle',
    calling: 'Rogue',
    about: 'who is nine, and has been asked not to come back to several schools',
    gifts: { trollMight: 1 },
  },
  osbert: {
    name: 'Osbert',
    calling: 'Rogue',
    about: 'a barber, who has always wondered',
    gifts: { dungeonAttack: 1 },
  },
  dilys: {
    name: 'Dilys',
    calling: 'Priest',
    about: 'who believes that there is nothing that cannot be helped by soup',
    gifts: { dungeonHealth: 5 },
  },
} satisfies Record<string, Companion>;

export type CompanionId = keyof typeof COMPANIONS;
export const COMPANION_IDS = Object.keys(COMPANIONS) as CompanionId[];

/** He sets out with the hero. */
export const FIRST_COMPANION: CompanionId = 'pip';
