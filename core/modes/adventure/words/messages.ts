// What the adventure says under any of its rules.
import { compact } from 'es-toolkit';
import { phrase, phrases, template, type Message } from '../../../messages/text';

const WHO = { who: 'the goose' };
const CHEST = { chest: 'the tin' };
const PLACE = { place: 'Toll Bridge' };

export const STORY = {
  passed: template('You go by way of {places}.', { places: 'Toll Bridge and The Green' }),
  sentBack: template('Back at {place}', PLACE),
  nothingMore: phrase('There is nothing more to do here.'),
  carryingPlain: template('You carry a {sword} ({damage} damage).', { sword: 'sword', damage: 5 }),
  carrying: template('You carry the {sword} ({damage} damage).', {
    sword: 'Gleaming sword',
    damage: 8,
  }),
  health: template('Health {health} of {full}.', { health: 24, full: 30 }),
  lockedOut: template('That way is locked. It needs {key}.', { key: 'the brass key' }),
  found: template('You have {things}.', { things: 'the brass key' }),

  shut: template('{Chest} is shut.', CHEST),
  failedTries: [
    phrase('You pull. It turns out not to be that sort of lid.'),
    phrase('You push. Nor is it that sort.'),
    phrase('You ask nicely. Nothing.'),
    phrase('Something clicks. It is your knee.'),
    phrase('You pretend to walk away, then spin round. It was ready for that.'),
    phrase('You try the sword. The lock has seen swords.'),
    phrase('It gives a little, and then takes it back.'),
  ],
  unlocked: template('{Chest} springs open, as though it had never been any trouble.', CHEST),
  wrong: template('“{guess}” is not it.', { guess: 'a kettle' }),
  solved: phrase('Correct. You try to look as if you had never doubted it.'),

  heardJoke: template('{Who} waits. You could laugh, or be rude.', WHO),
  laughed: template('You laugh. {Who} is delighted.', WHO),
  marked: template('{Place} is marked on your map.', PLACE),
  insulted: phrase('You say that you have heard it before, told better.'),
  trifles: [
    phrase('You eat the trifle. It is mostly sherry.'),
    phrase('You eat the trifle with the only cutlery you have, very carefully.'),
    phrase('You eat the trifle. The layers had merged in your pocket, but the intent was there.'),
  ],
  regained: template('You regain {health} health.', { health: 10 }),

  challenged: template('{Who} attacks!', WHO),
  hit: template('You hit for {damage}.', { damage: 7 }),
  creatureLeft: template('{Who} has {left} left.', { ...WHO, left: 12 }),
  clings: template('{Who} is too proud to fall before the third round.', WHO),
  hitsYou: phrase('hits you'),
  wounded: template('{Who} {attack}: {damage} damage.', { ...WHO, attack: 'pecks you', damage: 4 }),
  heroLeft: template('You have {left} left.', { left: 20 }),
  abandoned: template('You remember an appointment elsewhere. {Who} will keep.', WHO),
  overcame: template('{Who} has had enough, and leaves.', WHO),
  failed: template('{Who} has beaten you.', WHO),
  gained: template('Your sword is now {word}: {powers}.', {
    word: 'Gleaming',
    powers: '+3 damage',
  }),

  turnedAway: template('The way in is shut. It wants {wants}.', { wants: '2 more fights won' }),
  arrived: phrase('You win!'),
  died: phrase('You go home in a wheelbarrow. The adventure is over.'),
  stranded: phrase('The goal needed that fight, and now you are friends. The adventure is over.'),
};

export const ENDING_TITLES: Partial<Record<string, Message>> = {
  victory: phrase('Home in time for tea'),
  defeat: phrase('Home in a wheelbarrow'),
  stranded: phrase('Too nice to win'),
};

/** What the story, the actions and the screen all speak of. */
export const THINGS = {
  sword: phrase('sword'),
  namedSword: template('{words} sword', { words: 'Gleaming' }),
  /** What a file calls a chest that it does not name. */
  chest: phrase('the chest'),
  powers: {
    damage: template('+{amount} damage', { amount: 3 }),
    health: template('+{amount} health', { amount: 5 }),
    armour: template('+{amount} armour', { amount: 1 }),
    luck: template('+{amount} luck', { amount: 20 }),
  },
  trifles: template('{count, plural, one {# trifle} other {# trifles}}', { count: 2 }),
  steps: template('{count, plural, one {# step} other {# steps}}', { count: 12 }),
  deadly: phrase('Losing ends the game'),
  costly: template('Losing costs you “{word}”', { word: 'Gleaming' }),
  fetchedFrom: template('{thing} from {place}', { thing: 'the left oar', ...PLACE }),
  beatenAt: template('{who} beaten at {place}', { ...WHO, ...PLACE }),
  moreWon: template('{count, plural, one {# more fight} other {# more fights}} won', {
    count: 2,
  }),
  othersWon: template('{count, plural, one {# other fight} other {# other fights}} won', {
    count: 2,
  }),
};

export const ACTIONS = {
  labels: phrases(['Open', 'Answer', 'Laugh', 'Insult', 'Fight', 'Abandon', 'Trifle']),
  ways: {
    north: phrase('North'),
    east: phrase('East'),
    south: phrase('South'),
    west: phrase('West'),
  },
  chance: template('{chance}% a try', { chance: 35 }),
  strands: phrase('Ends the game: the goal needs this fight'),
  locked: template('Locked: needs {key}', { key: 'the brass key' }),
  youHave: template('You have {trifles}', { trifles: '2 trifles' }),

  howToAnswer: phrase(
    'Type your answer. If it is one letter or a command, put "answer" first, as in: answer X',
  ),
  chooseFrom: template('Choose from {menu}.', { menu: '(N)orth, (E)ast' }),
  toGuess: template('To guess that, type: {line}', { line: 'answer x' }),
  noSuchPlace: phrase('No place on your map has that name.'),
  whichPlace: template('Do you mean {places}?', { places: 'The Green or Green Lane' }),
  thereAlready: phrase('You are there already.'),
  noWay: phrase('You know of no clear way there yet.'),
  over: phrase('This adventure is over.'),
};

export const SCREEN = {
  seals: phrases([
    'chest',
    'puzzle',
    'joker',
    'fight',
    'deadly',
    'goal',
    'wanted',
    'locked',
    'done',
  ]),
  you: phrase('You'),
  next: template('Next: {blow}', { blow: 'Wallop' }),
  harm: template('{span} damage', { span: '3 to 8' }),
  proud: phrase('Cannot fall before the third round'),
  beaten: template('{Who} is beaten', WHO),
  plainSword: phrase('Just a sword'),
  damage: template('hits for {least} to {most}', { least: 5, most: 15 }),
  armour: template('{amount} armour', { amount: 1 }),
  luck: template('{amount} luck', { amount: 20 }),
  inFight: phrase('fight, abandon'),
  afoot: phrase('north, go to a place'),
};

export const SHARED_MESSAGES = [
  THINGS,
  ACTIONS,
  STORY,
  compact(Object.values(ENDING_TITLES)),
  SCREEN,
];
