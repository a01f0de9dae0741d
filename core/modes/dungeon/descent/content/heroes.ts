import type { Art } from '../../content/art';
import type { Item } from '../../content/campaign';
import type { Calling } from '../choices';

export interface HeroKind {
  readonly title: string;
  readonly art: Art;
  /** How they play, for choosing one. */
  readonly blurb: string;
  /** Why the town sent them. */
  readonly errand: string;
  readonly hp: number;
  readonly ap: number;
  readonly dp: number;
  /** Their own skill and their own relic. */
  readonly kit: readonly Item[];
  /** What a level can offer them and nobody else. */
  readonly knacks: readonly Item[];
}

// prettier-ignore
export const HEROES: Record<Calling, HeroKind> = {
  bailiff: {
    title: 'Bailiff', art: 'bailiff', hp: 54, ap: 2, dp: 2,
    blurb: 'Stands there and takes it, then hits back from behind the shield.',
    errand: 'They chose you, {hero}, because you are used to doors being shut in your face.',
    kit: [
      { id: 'foot-in-door', kind: 'skill', name: 'Foot in the Door', art: 'boot', focus: 2,
        does: { edge: 4, guard: true, strike: 1 }, about: 'It is a large foot.' },
      { id: 'warrant', kind: 'relic', name: 'Warrant', art: 'scroll',
        triggers: [{ when: 'defend', damage: 1 }, { when: 'parry', focus: 1 }], about: 'Obstructing you is an offence.' },
    ],
    knacks: [
      { id: 'distrain', kind: 'skill', name: 'Distrain', art: 'hook', focus: 1,
        does: { sunder: 1, weaken: 1, strike: 1 }, about: 'You take its things, starting with the sharp ones.' },
      { id: 'final-demand', kind: 'skill', name: 'Final Demand', art: 'stamp', focus: 3,
        does: { edge: 10, stun: true, strike: 1 }, about: 'In red.' },
      { id: 'costs', kind: 'relic', name: 'Plus Costs', art: 'scales',
        triggers: [{ when: 'parry', might: 1 }], about: 'Every delay goes on the bill.' },
      { id: 'thick-coat', kind: 'relic', name: 'Official Overcoat', art: 'armour',
        triggers: [{ when: 'start', ward: 2 }], about: 'Dogs have hung from it for miles.' },
    ],
  },
  burglar: {
    title: 'Burglar', art: 'burglar', hp: 40, ap: 3, dp: 1,
    blurb: 'Thin-skinned and quick. Waits for an opening, and strikes three times.',
    errand: 'They chose you, {hero}, because it was this or eighteen months.',
    kit: [
      { id: 'ransack', kind: 'skill', name: 'Ransack', art: 'knife', focus: 3,
        does: { strike: 3 }, about: 'You go through everything.' },
      { id: 'soft-shoes', kind: 'relic', name: 'Soft Shoes', art: 'boot', bends: ['cleanEscape'],
        triggers: [{ when: 'six', focus: 1 }], about: 'You were never here.' },
    ],
    knacks: [
      { id: 'cosh', kind: 'skill', name: 'Cosh', art: 'sock', focus: 2,
        does: { edge: 2, stun: true, strike: 1 }, about: 'A short cut through most conversations.' },
      { id: 'slip', kind: 'skill', name: 'Behind the Curtain', art: 'blanket', focus: 1,
        does: { ward: 3, edge: 6, guard: true }, about: 'Only your shoes show.' },
      { id: 'light-fingers', kind: 'relic', name: 'Light Fingers', art: 'coins',
        triggers: [{ when: 'six', gp: 3, weaken: 1 }], about: 'It will miss that later.' },
      { id: 'cased', kind: 'relic', name: 'Casing the Joint', art: 'key',
        triggers: [{ when: 'start', focus: 1, sunder: 1 }], about: 'You came last week, about the meter.' },
    ],
  },
  apothecary: {
    title: 'Apothecary', art: 'apothecary', hp: 45, ap: 2, dp: 1,
    blurb: 'No fighter. Gives the monster something for it, and waits behind a guard.',
    errand: 'They chose you, {hero}, because so few of your customers were left to object.',
    kit: [
      { id: 'dose', kind: 'skill', name: 'Dose', art: 'poison', focus: 1,
        does: { poison: 3 }, about: 'To be taken once.' },
      { id: 'bedside', kind: 'relic', name: 'Bedside Manner', art: 'flask', bends: ['quickDrink'],
        triggers: [{ when: 'defend', while: 'poisoned', ward: 1 }], about: 'You keep well back.' },
    ],
    knacks: [
      { id: 'crisis', kind: 'skill', name: 'Bring On the Crisis', art: 'hourglass', focus: 1,
        does: { damage: 3, per: 'poison' }, about: 'It has to get worse before it gets worse.' },
      { id: 'ether', kind: 'skill', name: 'Ether', art: 'fumes', focus: 2,
        does: { poison: 2, stun: true }, about: 'Count backwards from one.' },
      { id: 'repeat', kind: 'relic', name: 'Repeat Prescription', art: 'scroll',
        triggers: [{ when: 'defend', poison: 1 }], about: 'Nobody can read it, so nobody can cancel it.' },
      { id: 'side-effects', kind: 'relic', name: 'Side Effects', art: 'jar',
        triggers: [{ when: 'skill', while: 'failing', weaken: 1 }], about: 'Do not operate heavy weaponry.' },
    ],
  },
};

/** What a level can offer anyone. Training can be taken again and again. */
// prettier-ignore
export const COMMON_KNACKS: readonly Item[] = [
  { id: 'strong-arm', kind: 'training', name: 'Strong Arm', art: 'muscle', ap: 2 },
  { id: 'thick-skin', kind: 'training', name: 'Thick Skin', art: 'shield', dp: 1 },
  { id: 'second-wind', kind: 'training', name: 'Second Wind', art: 'heart', hp: 13 },
  { id: 'wind-up', kind: 'skill', name: 'Work Yourself Up', art: 'trumpet', focus: 1,
    does: { might: 3, guard: true }, about: 'You think about what it said.' },
  { id: 'sit-tight', kind: 'skill', name: 'Sit Tight', art: 'helmet', focus: 2,
    does: { ward: 9 }, about: 'This too shall pass, narrowly.' },
  { id: 'low-blow', kind: 'skill', name: 'Low Blow', art: 'hammer', focus: 2,
    does: { weaken: 2, damage: 8 }, about: 'Everything has one somewhere.' },
];
