import { phrase, template } from '../../../messages/text';

const GOLD = { gold: 12 };
const NAME = { name: 'Gravel' };

export const SAY = {
  toll: template(
    'The road runs through a hill, and the gatekeeper wants {gold} gold by dawn. He mentions that the trolls have some, and that he sells bandages.',
    GOLD,
  ),
  debt: template(
    'You owe the Adventurers’ Guild {gold} gold in subscriptions, and have {nights} nights to bank it. The hill is full of trolls, and trolls do not believe in banks.',
    { gold: 60, nights: 5 },
  ),
  rules: phrase(
    'Pick a blow and roll its die. A troll left standing makes the attack that it has shown; a parry can turn that attack back. Wounds last all night. Run, and you bank what you hold, or half of it once a fight has begun. Die, and you lose it.',
  ),
  nightOfProfit: template('Night {night} of {nights}', { night: 2, nights: 5 }),
  night: template('Night {night} of {nights}: {owed} to go', { night: 2, nights: 5, owed: 40 }),
  dusks: [
    phrase('The sun goes down, and the hillside begins to clear its throat.'),
    phrase(
      'There is a new sign at the cave mouth. It has your face on it, and a serving suggestion.',
    ),
    phrase('The bats have started bringing friends to watch.'),
    phrase('Someone has put out a mat. It does not say WELCOME.'),
  ],
  lastDusk: phrase(
    'The Guild’s clerk has come to see you off, and is measuring your sword for resale.',
  ),
  met: template('{figures}. {habit}', { figures: '4 gold', habit: 'Armoured.' }),

  /** These four go by the roll. */
  jabs: [
    phrase('You poke whatever is nearest'),
    phrase('You prod, as one tests a cake'),
    phrase('You get in under the elbow'),
    phrase('You stab a knee, that being eye level'),
    phrase('You find a soft bit, to the surprise of you both'),
    phrase('You lunge exactly as in the diagram'),
  ],
  swings: [
    phrase('You shut your eyes and connect with something'),
    phrase('You hit with the flat, and pretend that you meant to'),
    phrase('You swing from the heels, and chips fly'),
    phrase('You take a run-up, and it pays'),
    phrase('You put your back into it, and will hear from it tomorrow'),
    phrase('You land the blow that you will be describing for the rest of your life'),
  ],
  misses: [
    phrase('You swing, and gravely wound the air.'),
    phrase('You swing, go all the way round, and arrive back in time for the reply.'),
    phrase('You swing at where the troll has just finished being.'),
  ],
  fumbles: [
    phrase('You parry beautifully, a little to the left of the attack.'),
    phrase('You parry. It is a very small sword, when you see them together.'),
    phrase('You parry what you were shown, and not what you were sent.'),
    phrase('You parry a moment too soon, and have time to think about it.'),
  ],
  parries: [
    template('You parry, and {name} finds out what it is like to be hit with {weapon}', {
      ...NAME,
      weapon: 'a slab',
    }),
    template('You parry, and return the attack to {name} unopened', NAME),
    template('You duck behind your sword. There is a clang, and it is {name} who says “ow”', NAME),
  ],
  idleParry: phrase('You parry nothing at all, and it does not get past you.'),
  hit: template('{blow}: {damage} damage.', { blow: 'You hit', damage: 3 }),

  pricked: template('The thorns cost you {health} health.', { health: 1 }),
  wounded: template('{name} hits you with {weapon}: you lose {harm}.', {
    ...NAME,
    weapon: 'a slab',
    harm: '3 health',
  }),
  spited: template(
    '{name} is not having that, and on the way down hits you with {weapon}: you lose {harm}.',
    { ...NAME, weapon: 'a slab', harm: '3 health' },
  ),
  health: template('{health} health', { health: 3 }),
  allHealth: phrase('all the health you have'),
  mended: template('{name} eats what came off, and heals {health}.', { ...NAME, health: 1 }),
  paused: template('{name} {pause}.', { ...NAME, pause: 'does nothing' }),
  nothing: phrase('does nothing'),
  dazed: template('{name} is too busy ringing to attack.', NAME),

  looted: template('You take {gold} gold.', GOLD),
  lootedMore: template('You take {gold} gold, and hold {held}.', { gold: 12, held: 20 }),
  stew: template('You have some stew, and ask no questions: {health} health.', { health: 2 }),
  ran: phrase('You run.'),
  ranTaxed: template('You run, paying {gold} gold in duty.', GOLD),
  ranSpilling: template('You run, spilling {gold} gold.', GOLD),
  emptied: phrase('There are no more trolls. You walk out, for the novelty of it.'),
  banked: template('You bank {gold} gold, and have {bank} of {target}.', {
    gold: 12,
    bank: 20,
    target: 60,
  }),
  bankedNothing: phrase('You bank nothing. The clerk writes it down.'),

  ate: template('You stop for a bite, and heal {health}.', { health: 2 }),
  grazed: template('An elbow gets through, for {damage}.', { damage: 1 }),
  stopped: template('{name} is too put out to attack.', NAME),
  insured: template('The burial club pays {gold} gold into your bank, and sends a wreath.', GOLD),
  /** By the night. */
  pedlars: [
    phrase('A pedlar has set up outside the bank, having noticed the sort of people who go in.'),
    phrase('The pedlar is back. She had you down as a single sale, and is pleased to be wrong.'),
    phrase('The pedlar has bought a second tray, and named it after you.'),
    phrase('The pedlar is closing down. Everything must go, she says, and looks at you sadly.'),
  ],
  bought: template('{ware}, for {gold} gold. {patter}', {
    ware: 'Whetstone',
    gold: 5,
    patter: '“Mind the edge.”',
  }),
  debtCleared: template(
    'The debt is paid, and the game is won whatever you do next. But {name} has a crown, which would double your score.',
    NAME,
  ),
  chiefWaits: template('On the last night there is only {name}.', NAME),
  crowned: phrase(
    'The Guild stamps your card, and asks whether you would mind taking off the crown indoors.',
  ),
  raised: phrase('The temple raises you at dawn.'),
  /** By the night. */
  fees: [
    template('Its fee comes, by a miracle, to exactly {gold} gold.', GOLD),
    template('There is no charge, but a donation of {gold} gold has been made for you.', GOLD),
    template('You cannot take it with you, the priest explains, and keeps the {gold} gold.', GOLD),
    template('It takes your {gold} gold, and stamps your card. The tenth one is free.', GOLD),
  ],
  noFee: phrase('It goes through your pockets, and puts it down to charity.'),
  tollPaid: phrase('The gatekeeper bites every coin, and opens the gate. It was not locked.'),
  debtPaid: phrase('The Guild stamps your card. You are now entitled to the newsletter.'),
  short: template('You are {gold} gold short.', GOLD),
  hopelesslyShort: template(
    'You are {gold} gold short, which is more than the trolls have left.',
    GOLD,
  ),
  tollUnpaid: phrase('The gatekeeper points out the long way round.'),
  debtUnpaid: phrase('The Guild strikes you off. From now on, anything you slay is a hobby.'),
};
