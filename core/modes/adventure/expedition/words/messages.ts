import { phrase, phrases, template, type Message } from '../../../../messages/text';
import { BEATS, TRAITS, type Habit } from '../../content/traits';
import { ACTIONS, SHARED_MESSAGES } from '../../words/messages';
import { HIDE, PRICKLES } from '../terms';

const WHO = { who: 'the goose' };
const WORD = { word: 'Gleaming' };
const AMOUNT = { amount: 3 };
const DAYLIGHT = { daylight: 12 };
const KIND = { kind: 'birds' };

export const TALE = {
  reach: template('Reach {place}', { place: 'The Crock' }),
  orReach: template('Or reach {place}', { place: 'The Crock' }),
  withWants: template('with {wants}', { wants: '2 more fights won' }),
  howToPlay: template(
    'You have {daylight} daylight, and every step takes {step}. Each prize is a word for your sword, which holds {holds}. Wounds stay until you rest or eat. The worst creatures are too much for a bare sword, so gather words first.',
    { daylight: 40, step: 1, holds: 4 },
  ),
  howToFight: phrase(
    'A creature shows its next blow. A charge doubles what you deal and what you take, so it suits a feint, or a creature about to fall. A parry turns a wallop into a swipe. Once in a fight you may throw the last word on your sword at it.',
  ),
  region: template('This is {region}.', { region: 'the Fens' }),
  daylight: template('Daylight {daylight}.', DAYLIGHT),
  timeOrSkin: phrase('You can spend time on it, or skin.'),
  bashes: [
    phrase('You use your head.'),
    phrase('You give it a good kicking, and it gives as good as it gets.'),
    phrase('You put your back into it, and get most of it out again.'),
  ],
  bashed: template('{Chest} gives way, and you lose {damage} health.', {
    chest: 'the tin',
    damage: 6,
  }),
  sunMovesOn: phrase('The sun moves on a little.'),
  trifle: template('You are given a trifle. Eat it between fights for {amount} health.', {
    amount: 15,
  }),

  sizedUp: template('{Who} has {health} health, and goes {rhythm}.', {
    ...WHO,
    health: 20,
    rhythm: 'swipe, feint',
  }),
  ambushed: template('You get yours in first, for {damage}.', { damage: 4 }),
  looms: {
    feint: template('{Who} is only going to feint.', WHO),
    swipe: template('{Who} is about to take a swipe.', WHO),
    wallop: template('{Who} is winding up for a wallop.', WHO),
  },
  charged: template('You charge, for {damage}.', { damage: 14 }),
  riposted: template('You riposte for {damage}.', { damage: 4 }),
  threw: template('“{word}!” you say. It does {damage} damage, and there is no answer to it.', {
    ...WORD,
    damage: 12,
  }),
  poisoned: template('The poison does {poison}.', { poison: 2 }),
  parried: template('{Who} {attack}: you parry all but {damage}.', {
    ...WHO,
    attack: 'pecks you',
    damage: 2,
  }),
  forfeited: template('You come round {daylight} daylight later. Your sword is no longer {word}.', {
    daylight: 4,
    ...WORD,
  }),
  mended: template('The sword does you good: you regain {healed} health.', { healed: 3 }),

  rests: [
    phrase('You get out the flask, and sit on something that turns out to be damp.'),
    phrase('You have a sit-down, and make the noise.'),
    phrase('You take off a boot and remove a stone the size of nothing at all.'),
    phrase('You rest your eyes. You are not asleep. You wake up.'),
    phrase('You admire the view until you can breathe again.'),
    phrase('You eat a sandwich that has been sat on since breakfast, and is the better for it.'),
    phrase('You lie in the grass. Keith, a sheep, eats round you.'),
  ],
  offered: template('You may have a word: {words}.', { words: 'Gleaming or Stubborn' }),
  crowded: template(
    'The sword has room for {holds, plural, one {# word} other {# words}}. You will have to eat one.',
    { holds: 4 },
  ),
  swallowed: template('You eat “{word}”.', WORD),
  meals: [
    phrase('It is a bit of a mouthful.'),
    phrase('You have had to do this before, but never with salt.'),
    phrase('The vowels are the best part.'),
    phrase('It repeats on you.'),
    phrase('A consonant gets stuck in your teeth.'),
    phrase('You mince it first, which you had always said you never would.'),
    phrase('It stays for some time on the tip of your tongue.'),
  ],
  dusk: phrase('The shadows are getting ideas.'),
  lateDusk: phrase('The sun has its coat on.'),
  daylightLeft: template('{daylight} daylight is left.', DAYLIGHT),
  benighted: phrase(
    'Night falls. Somebody comes out with a torch to say that your tea is in the dog. The expedition is over.',
  ),
  tooLate: template(
    'You look at the map, and then at the sun. It cannot be done in {daylight} daylight, however well it goes, and you may as well be home for your tea.',
    DAYLIGHT,
  ),
  benightedTitle: phrase('Overtaken by the dark'),
};

export const CREATURES = {
  beats: phrases(BEATS),
  traits: phrases(TRAITS),
  kinds: {
    bird: phrase('birds'),
    beast: phrase('beasts'),
    bug: phrase('bugs'),
    swimmer: phrase('swimmers'),
    official: phrase('officials'),
  },
  those: template('the {habit}', { habit: 'quick' }),
  habits: {
    airborne: phrase('a charge does it no more harm than a plain blow'),
    armoured: phrase(`takes ${HIDE} off each of your blows`),
    furious: phrase('hits half as hard again at half health or less'),
    prickly: phrase(`adds ${PRICKLES} to its blow unless you parry`),
    quick: phrase('strikes before you do'),
    sly: phrase('a parry stops only a third of a wallop, and none of a swipe'),
    'thick-skinned': phrase('the last word does half damage'),
    touchy: phrase('the last word does double damage'),
  } satisfies Record<Habit, Message>,
  by: {
    foils: template('foiled by {word}', WORD),
    charms: template('charmed by {word}', WORD),
    hunts: template('hunted by {word}', WORD),
  },
  toll: template('about {amount} health', { amount: 17 }),
};

/** What a word does. */
export const KNACK_WORDS = {
  luck: template('picks locks at +{amount}% a try', { amount: 20 }),
  first: template('strikes first for {amount}', AMOUNT),
  poison: template('poisons for {amount} a round', AMOUNT),
  riposte: template('parrying a wallop does {amount} damage', AMOUNT),
  charge: template('+{amount} on a charge', AMOUNT),
  aim: template('never rolls under {amount}', AMOUNT),
  mend: template('heals {amount} after a win', AMOUNT),
  rest: template('a rest heals {amount} more', AMOUNT),
  daylight: template('+{amount} daylight at once', AMOUNT),
  filling: template('heals {amount} when eaten', { amount: 12 }),
  thrown: template('+{amount} damage if thrown as the last word', AMOUNT),
  charms: template('charms {kind} to hit a third softer', KIND),
  hunts: template('hunts {kind} for +50% damage', KIND),
  foils: template('foils {kind}', { kind: 'the quick' }),
  against: template('{Who} would cost {after} health, not {before}', {
    ...WHO,
    after: 12,
    before: 17,
  }),
  noDifference: phrase('No help against the creatures in view'),
};

export const CHOICES = {
  tactics: {
    fight: ACTIONS.labels.Fight,
    charge: phrase('Charge'),
    parry: phrase('Parry'),
    throw: phrase('Have the last word'),
  },
  bash: phrase('Bash'),
  rest: phrase('Rest'),
  eat: template('Eat {word}', WORD),
  deal: template('Deal {range}', { range: '4–9' }),
  take: template('take {range}', { range: '4–9' }),
  lose: template('lose {word}', WORD),
  wins: template('Wins {chance}%', { chance: 60 }),
  falls: template('You fall {chance}%', { chance: 10 }),
  abandon: template('{daylight} daylight, and it recovers', { daylight: 2 }),
  forDaylight: template('for {daylight} daylight', { daylight: 3 }),
  sure: template('Sure, for {amount} health and {daylight} daylight', { amount: 6, daylight: 1 }),
  guess: template('A wrong guess costs {daylight} daylight', { daylight: 1 }),
  trifle: template('A trifle, worth {amount} health', { amount: 15 }),
  hint: phrase('A hint'),
  givesUp: phrase('Gives up a fight that the goal may need'),
  tooLate: phrase('After this, no goal can be reached by dark'),
  tooLateIfStuck: phrase('If it fails, no goal can be reached by dark'),
  proud: phrase('It cannot fall before the third round'),
  fight: template('A fight, for {toll}.', { toll: 'about 17 health' }),
  ahead: {
    chest: template('Chest, {chance}% a try', { chance: 35 }),
    puzzle: phrase('Puzzle'),
    joker: template('Joker: {who}', WHO),
    fight: template('Fight: lose {toll} to {who}', { toll: 'about 17 health', ...WHO }),
    openGoal: phrase('Goal, open'),
    shutGoal: phrase('Goal, shut: no way in or through'),
  },
};

/** The figures around the story, in the window and in a terminal. */
export const STATUS = {
  daylight: phrase('Daylight'),
  held: template('{count} of {holds, plural, one {# word} other {# words}}', {
    count: 2,
    holds: 4,
  }),
  then: template('then {beats}', { beats: 'feint, wallop' }),
  nothingToThrow: phrase('Once in a fight, with a word to throw'),
  haveAWord: phrase('Have a word'),
  eatYourWords: phrase('Eat your words'),
  heals: template('Heals {amount}', { amount: 5 }),
  picking: phrase('one of the words'),
  beat: template('beat {who}', WHO),
  lose: template('{toll} with this sword', { toll: 'about 17 health' }),
  challenges: template('{won} of {count, plural, one {# fight} other {# fights}} won', {
    won: 1,
    count: 3,
  }),
  inAll: template('at least {daylight} daylight', DAYLIGHT),
  tooLittle: phrase('more than is left, unless a word adds some'),
  takes: template('{daylight} daylight', DAYLIGHT),
  unseen: template('{count, plural, one {# fight} other {# fights}} not yet in view', { count: 1 }),
  faint: template('and {daylight} daylight', { daylight: 4 }),

  wants: template('{place} wants {wants}: at least {daylight} daylight.', {
    place: 'The Crock',
    wants: 'nothing more',
    ...DAYLIGHT,
  }),
  nothingMore: phrase('nothing more'),
  costs: template('{Who} costs {toll} with this sword, if you keep your last word.', {
    ...WHO,
    toll: 'about 17 health',
  }),
  mapKey: phrase('@ you, c chest, p puzzle, j joker, f fight; G goal, and capitals what it wants'),
};

export const MESSAGES = [SHARED_MESSAGES, TALE, CHOICES, CREATURES, KNACK_WORDS, STATUS];
