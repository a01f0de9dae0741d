import { phrase, template } from '../messages/text';

export const SAY = {
  life: template('{change}. You have {life} of {most}.', { change: '+2 life', life: 8, most: 10 }),
  gold: template('{change}. You have {gold}.', { change: '+2 gold', gold: 7 }),
  scouted: phrase('The next stop will play 1 danger easier.'),
  boon: template('{name}. {about}', { name: 'A flask', about: 'It is warm.' }),
  fullSet: template('That completes the {family} set. {gifts}', {
    family: 'Larder',
    gifts: 'Troll: you have more health.',
  }),
  joined: template('You are joined by {name}, {about}.', { name: 'Pip', about: 'a rogue' }),
  villain: template('{name}, {title}, waits at the end of this act. {rule}', {
    name: 'Mr Grabb',
    title: 'the bailiff',
    rule: 'He seizes a boon.',
  }),
  wounded: template('Wounds from your last fight have come with you: {wounds}% less health.', {
    wounds: 20,
  }),
  woundedAtLock: phrase(
    'Wounds from your last fight have come with you. Each 25% costs a spare slide.',
  ),
  stopWon: template('{name}: won', { name: 'Penny Bridge' }),
  stopFine: template('{name}: a fine win', { name: 'Penny Bridge' }),
  stopLost: template('{name}: lost', { name: 'Penny Bridge' }),
};
