import { phrase, phrases, template, type Message } from '../../../../messages/text';
import type { MonsterMove } from '../../content/campaign';
import { POWER_WORDS } from './power-messages';

const AMOUNT = { amount: 3 };
const MONSTER = { monster: 'Goblin' };
const ITEM = { item: 'Tonic' };
const BLOW = { ...MONSTER, roll: 4, damage: 3 };

/** What each move is called when it is coming, and what the player should know about it. */
export const THREATS: Record<MonsterMove, Record<'name' | 'meaning', Message>> = {
  either: { name: phrase('Attack or defend'), meaning: phrase('even chances') },
  attack: { name: phrase('Attack'), meaning: phrase('one ordinary blow') },
  defend: { name: phrase('Defend'), meaning: phrase('it will not strike') },
  wait: { name: phrase('Wait'), meaning: phrase('it will not strike') },
  smash: { name: phrase('Smash'), meaning: phrase('double strength, unless you defend') },
  flurry: { name: phrase('Flurry'), meaning: phrase('two blows; a guard meets both') },
  drain: { name: phrase('Drain'), meaning: phrase('it heals by the damage it deals') },
  curse: { name: phrase('Curse'), meaning: phrase('1 to 6 damage, whatever your defense') },
  steal: { name: phrase('Steal'), meaning: phrase('it takes gold in place of health') },
  grab: { name: phrase('Grab'), meaning: phrase('no guard helps; double strength if you defend') },
  jeer: { name: phrase('Jeer'), meaning: phrase('you lose all your focus') },
  mend: { name: phrase('Mend'), meaning: phrase('it heals 1 to 6, and shakes off poison') },
};

export const STORY = {
  diceRule: phrase(
    'Each round you roll first, and spend your dice in order, one to an action. The monster’s die is shown too.',
  ),
  dealt: template('You roll {dice}. The monster rolls {roll}.', { dice: '5 and 2', roll: 4 }),
  burst: template('{monster} goes off as it falls, for {amount} damage.', {
    monster: 'Goblin',
    amount: 4,
  }),
  resisted: template('{monster} is ready for that, and is not stunned.', { monster: 'Goblin' }),
  closeReading: phrase(
    'Pick a numbered choice, and read closely: the dungeon master seldom wastes a detail.',
  ),
  openRules: phrase(
    'Choose your way across the map. Monsters show their moves, choices show their terms, and wounds stay with you.',
  ),
  focusRule: phrase('In battle, defending earns focus, and skills spend it.'),
  floor: template('Floor {depth}: {name}', { depth: 1, name: 'The cellars' }),
  dungeon: template('Dungeon {depth}: {name}', { depth: 1, name: 'The cellars' }),
  late: phrase('Too late!'),
  goldGained: template('You gain {amount} gold.', AMOUNT),
  goldLost: template('You part with {amount} gold.', AMOUNT),
  healthGained: template('You recover {amount} health.', AMOUNT),
  healthLost: template('You lose {amount} health.', AMOUNT),
  xp: template('You gain {amount} experience.', AMOUNT),
  levelled: template('You reach level {level}!', { level: 2 }),
  raised: phrase('You grow stronger!'),
  gained: template('Into your pack: {item}', { item: 'Tonic (heals 8).' }),
  parted: template('Out of your pack: {item}.', ITEM),
  drank: template('You drink the {item} and recover {amount} health.', { ...ITEM, ...AMOUNT }),
  threw: template('You throw the {item} for {amount} damage.', { item: 'Firepot', ...AMOUNT }),
  rolled: template('You need {needs}, and roll {roll}.', { needs: 4, roll: 5 }),
  offered: template('Take your choice of {pool}.', { pool: 'relic' }),

  met: template('Battle! {monster}: {hp} health, {ap} strength, {dp} armour.', {
    ...MONSTER,
    hp: 8,
    ap: 2,
    dp: 1,
  }),
  threatened: template('Its next move: {name} ({meaning}).', {
    name: 'Attack',
    meaning: 'one ordinary blow',
  }),
  heroAttacks: template('You attack, roll {roll} and deal {damage} damage.', {
    roll: 4,
    damage: 3,
  }),
  monsterStrikes: {
    attack: template('{monster} attacks, rolls {roll} and deals {damage} damage.', BLOW),
    smash: template('{monster} smashes, rolls {roll} and deals {damage} damage.', BLOW),
    drain: template('{monster} bites, rolls {roll} and deals {damage} damage.', BLOW),
    curse: template('{monster} curses, rolls {roll} and deals {damage} damage.', BLOW),
    grab: template('{monster} grabs, rolls {roll} and deals {damage} damage.', BLOW),
  },
  warded: template('Your ward takes {amount}.', AMOUNT),
  heroDefends: template('You defend, roll {roll} and have {defense} defense.', {
    roll: 4,
    defense: 5,
  }),
  focused: template('+{amount} focus.', { amount: 1 }),
  monsterDefends: template('{monster} defends, rolls {roll} and has {defense} defense.', {
    ...MONSTER,
    roll: 4,
    defense: 5,
  }),
  waited: template('{monster} lets the turn go by.', MONSTER),
  stole: template('{monster} steals, rolls {roll} and gets {amount} gold.', {
    ...MONSTER,
    roll: 4,
    ...AMOUNT,
  }),
  stoleNothing: template('{monster} steals, rolls {roll} and gets nothing.', {
    ...MONSTER,
    roll: 1,
  }),
  fed: template('{monster} recovers {amount} health.', { ...MONSTER, ...AMOUNT }),
  spiked: template('Striking at its guard costs you {amount} health.', AMOUNT),
  pricked: template('Striking it costs you {amount} health.', AMOUNT),
  spikesWarded: phrase('Your ward takes the spikes.'),
  worked: template('{item}: {deed}.', { item: 'Lucky tooth', deed: '+1 focus' }),
  sickened: template('Poison takes {amount} health from {monster}.', { ...AMOUNT, ...MONSTER }),
  reeled: template('{monster} reels, and loses its move.', MONSTER),
  raged: template('{monster} grows angrier, and has {ap} strength.', { ...MONSTER, ap: 4 }),
  jeered: template('{monster} jeers, and you lose {amount} focus.', { ...MONSTER, ...AMOUNT }),
  jeeredInVain: template('{monster} jeers, but you had nothing in mind.', MONSTER),
  tended: template('{monster} sees to its wounds.', MONSTER),
  cured: template('{monster} sees to its wounds, and shakes off the poison.', MONSTER),
  revived: template('The {item} is used up, and you are not: {amount} health.', {
    item: 'Spare heart',
    ...AMOUNT,
  }),
  fled: phrase('You turn and run.'),
  bested: phrase('You are beaten, and come round with 1 health.'),
  slew: template('Victory! {monster} is beaten.', MONSTER),

  gameOver: phrase('Game over!'),
  died: template('Here ends the tale of {hero}. Game over!', { hero: 'Rook' }),
  stuck: phrase('There is nothing left that you can do here. Game over!'),
  stalemate: phrase('Neither of you can hurt the other, and it has more time. Game over!'),
  slainTitle: template('Slain by {monster}', MONSTER),
  stalemateTitle: phrase('Stalemate'),
  stuckTitle: phrase('No way on'),
};

export const ACTIONS = {
  blocks: template('take {harm}, not {open}', { harm: 2, open: 9 }),
  savesYou: template('take {harm}, and live', { harm: 2 }),
  keepsGold: template('saves {amount} gold', AMOUNT),
  notEnough: phrase('not enough to save you'),
  mayDie: phrase('and you may die'),
  thenYouDie: phrase('and then you die'),
  fells: phrase('fells it'),
  blocksNothing: phrase('blocks nothing'),
  onGuard: phrase('you are on guard already'),
  wary: phrase('resists stuns now'),
  attack: phrase('Attack'),
  defend: phrase('Defend'),
  flee: phrase('Flee'),
  drink: template('Drink {item}', ITEM),
  throw: template('Throw {item}', { item: 'Firepot' }),
  span: template('{least} to {most}', { least: 1, most: 6 }),
  damage: template('{span} damage', { span: '1 to 6' }),
  cannotHurt: phrase('cannot get through'),
  spikes: template('costs you {amount} health', AMOUNT),
  defense: template('defense {least} to {most}', { least: 2, most: 7 }),
  focus: template('{amount} focus', { amount: 2 }),
  partingBlow: template('take a blow of {span}', { span: '1 to 6' }),
  noPrize: phrase('no prize'),
  spills: template('heals {hp}, but you lack only {missing}', { missing: 3, hp: 8 }),
  lacks: template('you lack only {missing}', { missing: 3 }),
  left: template('{count} left', { count: 2 }),
  needs: template('needs {price}', { price: '20 gold' }),
  lacksFocus: template('needs {amount} focus, and you have {held}', { amount: 2, held: 1 }),
  unhurt: phrase('you are unhurt'),
  noneLeft: phrase('none left'),

  over: phrase('The game is over.'),
  tooDear: template('That needs {price}. You have {means}.', { price: '20 gold', means: '5 gold' }),
  noSuchChoice: phrase('That is not one of the choices.'),
  typeOne: phrase('Type 1.'),
  typeNumber: template('Type a number from 1 to {last}.', { last: 3 }),
};

/** What a choice tells the player before it is made. */
export const TERMS = {
  units: {
    HP: phrase('health'),
    AP: phrase('strength'),
    DP: phrase('armour'),
    GP: phrase('gold'),
    XP: phrase('experience'),
  },
  gain: template('+{amount}', AMOUNT),
  loss: template('−{amount}', AMOUNT),
  moves: phrases(Object.keys(THREATS) as MonsterMove[]),
  monster: template('{hp} health, {ap} strength, {dp} armour; {moves}', {
    hp: 8,
    ap: 2,
    dp: 1,
    moves: 'attack, wait',
  }),
  fight: template('fight {monster} ({figures})', { ...MONSTER, figures: '8 health' }),
  forPrize: template('for {prize}', { prize: '+5 gold' }),
  mercy: phrase('losing does not kill'),
  giveUp: template('give up {item}', ITEM),
  forGood: template('{gains} for good', { gains: '+1 strength' }),
  random: template('a random {pool}', { pool: 'relic' }),
  pick: template('your choice of {pool}', { pool: 'relic' }),
  ends: {
    won: phrase('wins the game'),
    drawn: phrase('ends the game'),
    lost: phrase('loses the game'),
  },
  rollAtLeast: template('roll {needs} or more', { needs: 4 }),
  rollExactly: template('roll {needs}', { needs: 6 }),
  gamble: template('{odds}: {pass}; otherwise {fail}', {
    odds: 'roll 6',
    pass: '+5 gold',
    fail: 'nothing',
  }),
  nothing: phrase('nothing'),
};

/** The figures around the story, in the window and in a terminal. */
export const STATUS = {
  spend: template('Spend your {die}', { die: 5 }),
  thenSpend: template('then your {die}', { die: 2 }),
  threat: template('{open} damage, or {guarded} (usually {usual}) if you defend', {
    open: '2 to 7',
    guarded: '0 to 6',
    usual: 2,
  }),
  ward: template('{amount} ward', AMOUNT),
  edge: template('+{amount} next blow', AMOUNT),
  poison: template('{amount} poison', AMOUNT),
  stunned: phrase('stunned'),

  where: template('Dungeon: {depth}, Room: {number}', { depth: 1, number: 2 }),
  hero: template('Player: {name}, HP: {hp}, AP: {ap}, DP: {dp}, GP: {gp}', {
    name: 'Rook',
    hp: '20',
    ap: 2,
    dp: 1,
    gp: 5,
  }),
  outOf: template('{amount} of {most}', { amount: 3, most: 20 }),
  belongings: template('Level: {level}, XP: {xp}, Pack: {pack}', {
    level: 1,
    xp: 4,
    pack: 'Tonic',
  }),
  empty: phrase('empty'),
  heldFocus: template('Focus: {amount} of {most}', { amount: 1, most: 3 }),
  monster: template('Monster: {monster}, HP: {hp}, AP: {ap}, DP: {dp}', {
    ...MONSTER,
    hp: 8,
    ap: 2,
    dp: 1,
  }),
  moves: template('Moves: {moves}', { moves: '[attack] wait' }),
  nextMove: template('[{move}]', { move: 'attack' }),
  tooDear: template('Too dear: {label} (needs {price})', {
    label: 'Buy a sword',
    price: '20 gold',
  }),
  mapKey: phrase('@ you  f fight  H hard fight  ? event  $ merchant  z rest  B boss'),
};

export const SCREEN = {
  room: template('Dungeon {depth}, room {number}', { depth: 1, number: 2 }),
  level: template('Level {level}', { level: 2 }),
  titledLevel: template('{title}, level {level}', { title: 'Bailiff', level: 2 }),
  toLevel: template('{amount} experience to the next', AMOUNT),
  emptyPack: phrase('Your pack is empty.'),
  focus: template('{amount} of {most} focus', { amount: 1, most: 3 }),
  pack: phrase('Pack'),
  take: template('take {span}', { span: '0 to 2' }),
  takeNothing: phrase('take no damage'),
  next: template('Next: {name}', { name: 'Attack' }),
  wounded: template('at {amount} health or less: {moves}', { amount: 22, moves: 'flurry, smash' }),
  stunned: { name: phrase('Nothing'), meaning: phrase('it is stunned') },
  then: template('then {moves}', { moves: 'wait, attack' }),
  fury: template('{amount} fury', { amount: 1 }),
  guard: template('+{amount} guard', AMOUNT),
  spikes: template('{amount} spikes', AMOUNT),
  falls: template('{monster} falls', MONSTER),
  takeOne: template('Take one {pool}', { pool: 'relic' }),

  inBattle: phrase('1, attack, defend'),
  inRoom: phrase('1, or a word of a choice'),
};

export const MESSAGES = [STORY, ACTIONS, THREATS, TERMS, POWER_WORDS, STATUS, SCREEN];
