import { phrase, phrases, template } from '../../../../messages/text';

const NAME = { name: 'Wren' };
const PAIR = { name: 'Wren', whom: 'Ogre' };
const TURNS = '{turns, plural, one {# turn} other {# turns}}';

/** The window's story. */
export const STORY = {
  turn: template('Turn {turn}', { turn: 2 }),
  hits: template('{name} hits {whom} for {amount, number}.', { ...PAIR, amount: 8 }),
  harmless: template('{name} hits {whom}, and does no harm.', PAIR),
  sweep: template('{name} hits everyone for {harm}.', { name: 'Ogre', harm: '8 (Wren 0)' }),
  inAll: template('{amount, number} in all', { amount: 40 }),
  heals: template('{name} heals {whom} for {amount, number}.', {
    name: 'Wren',
    whom: 'Pip',
    amount: 8,
  }),
  overheals: template('{name} heals {whom} for {amount, number}, and {wasted, number} is wasted.', {
    name: 'Wren',
    whom: 'Pip',
    amount: 5,
    wasted: 3,
  }),
  wastesHeal: template('{name} wastes a heal on {whom}.', { name: 'Wren', whom: 'Pip' }),
  taunts: template('{name} taunts {whom}.', PAIR),
  waits: template('{name} waits.', NAME),
  falls: template('{name} falls.', NAME),
  noMana: template('{name} has too little mana to heal.', NAME),
  noTarget: template('{name} has no target.', NAME),
  tooLate: template('{name} is too late: {whom} is dead.', PAIR),
  itself: phrase('itself'),
  themselves: phrase('themselves'),
  bossesAct: template('The bosses act. For the party, {party}; for them, {bosses}.', {
    party: '9 health lost and 0 healed',
    bosses: '0 health lost and 4 healed',
  }),
  toll: template('{lost, number} health lost and {healed, number} healed', { lost: 9, healed: 0 }),

  won: template(`Victory in ${TURNS}, with {hp, number} health left.`, { turns: 4, hp: 31 }),
  medalEarned: template('That earns the {medal} medal.', { medal: 'gold' }),
  lost: template(`Defeat in ${TURNS}, with {foe} on {hp, number} health.`, {
    turns: 4,
    foe: 'Ogre',
    hp: 12,
  }),
  theBosses: phrase('the bosses'),
  ranOver: phrase('That was the last turn of par, and a boss is still standing.'),
  stalled: template(`Stalemate: after ${TURNS}, both sides still stand.`, { turns: 500 }),
  withdrew: phrase('The party withdraws without a fight.'),
  endings: {
    victory: phrase('Victory'),
    defeat: phrase('Defeat'),
    stalemate: phrase('Stalemate'),
    overdue: phrase('Out of time'),
    withdrawn: phrase('You withdrew'),
  },
};

export const BRIEFING = {
  medals: phrases(['bronze', 'silver', 'gold']),
  medalTerms: template('{Medal}: {terms}.', { medal: 'silver', terms: 'Win in 4 turns' }),
  bringDown: template('Bring the boss to {hp, number} health', { hp: 220 }),
  win: phrase('Win'),
  winInPar: template(`Win in ${TURNS}`, { turns: 4 }),
  winUnhurt: template(`Win in ${TURNS} with {hp, number} health left`, { turns: 4, hp: 31 }),
  punished: template(
    '{name} is punished for {offence}: all three powers become 0, and they start on 1 health.',
    { ...NAME, offence: 'a power below 0' },
  ),
  negativePower: phrase('a power below 0'),
  overCap: template('powers that total {points}, over the cap of {cap}', { points: 30, cap: 20 }),
  unknownClass: template(
    'The class "{className}" is not defined, so {name} plays with {hp} health and {mana} mana.',
    { className: 'Bard', ...NAME, hp: 40, mana: 0 },
  ),
  nearestClass: template('Did you mean "{className}"?', { className: 'Rogue' }),
  knownClasses: template('The classes are {classes}.', { classes: 'Rogue, Warrior and Priest' }),
};

/** The original's lines, which a terminal prints. */
export const CLASSIC = {
  attacks: template('{name} attacks {whom} with attack power {power}', { ...PAIR, power: 10 }),
  loses: template('{name} loses {amount} hit points after attack {power} and defense {defense}', {
    name: 'Ogre',
    amount: 8,
    power: 10,
    defense: 2,
  }),
  heals: template('{name} heals {whom} for {amount} hit points with heal power {power}', {
    name: 'Wren',
    whom: 'Pip',
    amount: 8,
    power: 10,
  }),
  defends: template('{name} defends against {whom}, who now targets {name}', PAIR),
  noMana: template('{name} cannot heal: it takes {cost} mana', { ...NAME, cost: 5 }),
  noTarget: template('{name} cannot {verb}: they have no target', { ...NAME, verb: 'attack' }),
  tooLate: template('{name} cannot {verb}: {whom} is dead', { ...PAIR, verb: 'attack' }),
  dead: template('{name} is dead', NAME),
  passes: template('{name} passes', NAME),
  row: template('{name} ({className}): HP={hp}, mana = {mana}, target={target}', {
    ...NAME,
    className: 'Rogue',
    hp: '40',
    mana: '0',
    target: 'Ogre',
  }),
  won: template(`Victory in ${TURNS}, with {hp, number} HP left.`, { turns: 4, hp: 31 }),
  lost: template(`Defeat in ${TURNS}, with {foe} on {hp, number} HP.`, {
    turns: 4,
    foe: 'Ogre',
    hp: 12,
  }),
  askToBegin: phrase('Begin the battle? [Y/n]'),
  askForAction: template('Action for {name}:', NAME),
};

export const ACTIONS = {
  verbs: phrases(['attack', 'heal', 'defend']),
  labels: {
    attack: template('Attack {whom}', { whom: 'Ogre' }),
    heal: template('Heal {whom}', { whom: 'Pip' }),
    defend: template('Defend against {whom}', { whom: 'Ogre' }),
  },
  theTarget: phrase('the target'),
  pass: phrase('Pass'),
  begin: phrase('Begin the battle'),
  damage: template('{amount} damage', { amount: 8 }),
  fatal: phrase('fatal'),
  restores: template('restores {amount} health', { amount: 8 }),
  taunts: phrase('taunts'),
  ignored: phrase('changes nothing now'),
  noMana: phrase('no mana'),

  yesOrNo: phrase('Answer yes to begin the battle, or no to withdraw.'),
  over: phrase('The battle is over.'),
  nothingToRepeat: template('{name} has no action to repeat yet. Try {example}', {
    ...NAME,
    example: 'Wren;attack;Ogre',
  }),
  howToType: template('Type name;verb;whom, such as {example}', { example: 'Wren;attack;Ogre' }),
  outOfTurn: template('It is {name} who acts now, not {other}.', { ...NAME, other: 'Pip' }),
};

/** A boss's script, and what it will do next. */
export const SCRIPT = {
  always: phrase('every turn'),
  inTurn: template('in turn {turn, number}', { turn: 2 }),
  inTwoTurns: template('in turns {first, number} and {second, number}', { first: 2, second: 4 }),
  inEvery: template('in turns {first, number}, {second, number}…', { first: 2, second: 4 }),
  inEveryUntil: template('in turns {first, number}, {second, number}… {last, number}', {
    first: 2,
    second: 4,
    last: 8,
  }),
  inTurns: template('in turns {first, number} to {last, number}', { first: 2, last: 4 }),
  fromTurn: template('from turn {turn, number}', { turn: 3 }),
  onceDead: template('once {name} is dead', { name: 'Ogre' }),
  whileAlive: template('while {name} lives', { name: 'Ogre' }),
  whileIs: template('while {name} is {range}', { name: 'Ogre', range: 'below 30 health' }),
  between: template('on {least, number} to {most, number} health', { least: 10, most: 29 }),
  atLeast: template('on {least, number} health or more', { least: 30 }),
  below: template('below {limit, number} health', { limit: 30 }),
  lines: {
    attack: template('{name} attacks {whom}', { name: 'Ogre', whom: 'Wren' }),
    heal: template('{name} heals {whom}', { name: 'Ogre', whom: 'Imp' }),
    defend: template('{name} defends against {whom}', { name: 'Ogre', whom: 'Wren' }),
  },
  withPower: template('with {verb} power {power, number}', { verb: 'attack', power: 12 }),
  wholeParty: phrase('the whole party'),
  theirTarget: phrase('their target'),

  receivers: phrases(['target', 'everyone', 'self']),

  willKill: template('kills {whom}', { whom: 'Pip' }),
  willSweep: template('hits everyone for up to {power}', { power: 12 }),
  orTarget: template('{name} (or else target)', { name: 'Wren' }),
  will: {
    attack: template('hits {whom} for {amount}', { whom: 'Wren', amount: 8 }),
    heal: template('heals {whom} for {amount}', { whom: 'Imp', amount: 8 }),
    defend: template('taunts {whom}', { whom: 'Wren' }),
  },
  then: template('then {intent}', { intent: 'taunts Wren' }),
  more: phrase('more'),
};

export const SCREEN = {
  primer: phrase('The bosses move first, and nothing is random'),
  taunted: phrase('Taunted'),
  beforeBattle: phrase('Before battle'),
  acts: template('{name} acts', NAME),
  toAct: phrase('To act'),
  wait: phrase('Wait'),
  doNothing: phrase('Do nothing'),
  bothSides: phrase('Odd moves'),
  again: phrase('Again'),
  repeatTurn: phrase('Repeat turn'),
  mana: template('{amount} mana', { amount: 20 }),
  armour: template('{amount} armour', { amount: 2 }),
  hitsFor: template('hits for {amount}', { amount: 10 }),
  healsFor: template('heals {amount}', { amount: 10 }),
  target: template('target: {name}', NAME),
  next: template('Next: {intents}', { intents: 'hits Wren for 8' }),
  nothingNext: phrase('nothing'),
  drawBlows: template('Taunt: draw a boss’s blows to {name}', NAME),
  healPrice: template('Up to {amount} health, for {cost} mana', { amount: 8, cost: 10 }),
  strike: template('{amount} damage, less armour', { amount: 10 }),
  thenNumber: phrase('By key, press its number next'),
  pickFoe: phrase('Then press a boss'),
  pickFriend: phrase('Then press a friend'),
  cannotAttack: template('{name} cannot attack', NAME),
  cannotHeal: template('{name} cannot heal', NAME),
  outOfMana: template('{name} has too little mana', NAME),
};

export const MESSAGES = [STORY, ACTIONS, SCRIPT, SCREEN, BRIEFING, CLASSIC];
