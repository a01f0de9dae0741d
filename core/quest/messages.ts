import { phrase, template } from '../messages/text';

const NAME = { name: 'Penny Bridge' };

export const SAY = {
  life: template('{change}. You have {life} of {most}.', { change: '+2 life', life: 8, most: 10 }),
  gold: template('{change}. You have {gold}.', { change: '+2 gold', gold: 7 }),
  scouted: phrase('The next stop will play one step easier.'),
  boon: template('{name}: {gifts}. {about}', {
    name: 'A flask',
    gifts: '+1 health',
    about: 'It is warm.',
  }),
  joined: template('You are joined by {name}, {about}.', { name: 'Pip', about: 'a rogue' }),
  stopWon: template('{name}: won', NAME),
  stopLost: template('{name}: lost', NAME),
  thrownOut: phrase(
    'You are shown out, by the scruff. There is no way round: you will have to try again.',
  ),
  priced: template('“{label}” ({price} gold)', { label: 'Buy the flask', price: 9 }),
  tooDear: template('You cannot afford {wares}.', { wares: '“Buy the flask” (9 gold)' }),
};
