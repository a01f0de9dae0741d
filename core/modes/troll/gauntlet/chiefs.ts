import type { Character } from './habits';

/** One of them has the last night to itself. Saves hold these ids, and a seed deals from this order. */
export const CHIEFS = {
  scree: {
    name: 'Old King Scree',
    habit: {
      name: 'Bedrock',
      rule: 'Jabs and swings do 2 less, but never under 1.',
      jab: -2,
      swing: -2,
    },
    attacks: [3, 5, 4],
    bulk: -1,
    weapon: 'the sceptre, which was a signpost',
    enters:
      'Old King Scree has sat so long that it is a matter of opinion where the hill leaves off.',
    falls: 'Old King Scree abdicates, a few tons at a time. The crown rolls to your feet.',
    kills: 'Old King Scree dubs you. It goes right through.',
    isLeft: 'Old King Scree gives you leave to withdraw, some time after you have.',
  },
  basalt: {
    name: 'The Dowager Basalt',
    habit: { name: 'Cuts you dead', rule: 'A parry holds on two faces fewer.', parries: -2 },
    attacks: [2, 3, 4],
    bulk: 1,
    weapon: 'a lorgnette made of two cartwheels',
    enters: 'The Dowager Basalt does not believe that you have been introduced, or need be.',
    falls: 'The Dowager Basalt is not at home. Her tiara is, and you take it.',
    kills: 'The Dowager Basalt rings for someone to clear you away.',
    isLeft: '“Must you go?” says the Dowager Basalt, who has already had your coat sent out.',
  },
  avalanche: {
    name: 'Lord Avalanche',
    habit: { name: 'Gathers pace', rule: 'Attacks for 4 more at half health or less.', rage: 4 },
    attacks: [1, 2],
    bulk: 3,
    weapon: 'the family estate',
    enters: 'Everyone in here is whispering. Lord Avalanche has had a trying day.',
    falls: 'Lord Avalanche comes down in the world. You dig out the coronet.',
    kills: 'Lord Avalanche settles on you. They will find you in the spring.',
    isLeft: 'You tiptoe out. Behind you, somebody sneezes.',
  },
  mam: {
    name: 'Everybody’s Mam',
    habit: {
      name: 'Eyes in the back',
      rule: 'A swing misses on one more face, and she heals 1 on wounding you.',
      misses: 1,
      appetite: 1,
    },
    attacks: [4, 0, 3],
    bulk: 0,
    weapon: 'a wet flannel',
    pause: 'counts to three',
    enters: 'Everybody’s Mam has twenty children in bed with bumps, and would like a word.',
    falls:
      'Everybody’s Mam has her first sit-down since the Ice Age, and hands you the crown to hold.',
    kills: 'Everybody’s Mam gives you something to cry about.',
    isLeft: '“And wipe your feet,” says Everybody’s Mam. You find that you have.',
  },
} as const satisfies Record<string, Character>;

export type ChiefId = keyof typeof CHIEFS;
export const CHIEF_IDS = Object.keys(CHIEFS) as ChiefId[];

export function isChief({ id }: { readonly id: string }): boolean {
  return id in CHIEFS;
}
