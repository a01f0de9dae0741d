// What a player chooses before a Descent. Saves hold these.

export const TIERS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export type Tier = (typeof TIERS)[number];

export const CALLINGS = ['bailiff', 'burglar', 'apothecary'] as const;
export type Calling = (typeof CALLINGS)[number];
