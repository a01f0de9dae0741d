/** How a troll bends the rules. One with no figures here has its habit in the order of its attacks. */
export interface Habit {
  readonly name: string;
  /** The whole of it, as the player reads it. */
  readonly rule: string;
  /** Added to the damage of a jab, and of a swing that lands. */
  readonly jab?: number;
  readonly swing?: number;
  /** Added to the faces on which a swing misses, and on which a parry holds. */
  readonly misses?: number;
  readonly parries?: number;
  /** Added to its attack at half health or less. */
  readonly rage?: number;
  /** Added to its attack after a missed swing. */
  readonly punishment?: number;
  /** What a jab costs the hero. */
  readonly thorns?: number;
  /** What it heals by wounding the hero. */
  readonly appetite?: number;
  /** What the hero heals by felling it. */
  readonly stew?: number;
  readonly isDazedBySwings?: true;
  readonly attacksAsItFalls?: true;
  /** It takes all of the gold from a hero who strikes and then runs. */
  readonly taxesFlight?: true;
}

/** More than any hero's health. */
export const FATAL = 99;

export const HABITS = {
  armoured: { name: 'Thick hide', rule: 'Jabs and swings do 1 less.', jab: -1, swing: -1 },
  nimble: { name: 'Nimble', rule: 'A swing misses on one more face.', misses: 1 },
  broad: { name: 'Hard to miss', rule: 'A swing always lands.', misses: -6 },
  brittle: { name: 'Brittle', rule: 'A swing that lands does 2 more.', swing: 2 },
  ticklish: { name: 'Ticklish', rule: 'A jab does 1 more.', jab: 1 },
  thorny: { name: 'Prickly', rule: 'A jab costs you 1 health.', thorns: 1 },
  sly: { name: 'Feints', rule: 'A parry holds on one face fewer.', parries: -1 },
  clumsy: { name: 'Obvious', rule: 'A parry holds on one more face.', parries: 1 },
  touchy: { name: 'Temper', rule: 'Attacks for 3 more at half health or less.', rage: 3 },
  scornful: { name: 'Scathing', rule: 'Attacks for 2 more when a swing misses.', punishment: 2 },
  deadly: { name: 'Old school', rule: 'A swing that misses is death.', punishment: FATAL },
  hungry: { name: 'Peckish', rule: 'Heals 2 on wounding you.', appetite: 2 },
  cook: { name: 'Stew on', rule: 'Fell this one, and you heal 3.', stew: 3 },
  dazed: { name: 'Rings', rule: 'A swing that lands stops the attack.', isDazedBySwings: true },
  spiteful: {
    name: 'Last word',
    rule: 'Attacks even when felled, unless parried.',
    attacksAsItFalls: true,
  },
  taxing: {
    name: 'Exit duty',
    rule: 'Once you have struck, running costs all that you hold.',
    taxesFlight: true,
  },
  sleepy: { name: 'Asleep', rule: 'Does nothing for two rounds, and then a great deal.' },
  counting: { name: 'Counts', rule: 'Attacks for 1 more each round, up to five rounds.' },
  quarrelling: { name: 'Two minds', rule: 'Attacks twice, and then stops to argue.' },
  eager: { name: 'Ambush', rule: 'Opens hard, and then has to get some breath back.' },
} as const satisfies Record<string, Habit>;

export type HabitId = keyof typeof HABITS;

export interface Character {
  readonly name: string;
  readonly habit: Habit;
  /** Its attacks in order, over and over, before any are added for its depth. 0 is a pause. */
  readonly attacks: readonly number[];
  /** Added to the health that is usual at its depth. */
  readonly bulk: number;
  /** Follows "hits you with". */
  readonly weapon: string;
  /** Follows its name, in a round without an attack. */
  readonly pause?: string;
  readonly enters: string;
  readonly falls: string;
  readonly kills: string;
  readonly isLeft: string;
}
