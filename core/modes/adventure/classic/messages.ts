import { phrase, template } from '../../../messages/text';
import { HERO_EXTRA } from '../hero';
import { SHARED_MESSAGES } from '../words/messages';

export const SAY = {
  howToPlay: phrase(
    `Walk the map and find the goal. Chests, puzzles and fights each add a word to your sword, and restore your health. Every blow does 0–${HERO_EXTRA} extra damage. You may abandon any fight and come back stronger, but the creature recovers and you do not.`,
  ),
  tryFreely: phrase('You can try it as often as you like.'),
  guessFreely: phrase('Guessing is free.'),
  trifle: phrase('You are given a trifle. Eat it between fights to restore your health.'),
  sizedUp: template('{Who} has {health} health and hits for {blows}.', {
    who: 'the goose',
    health: 20,
    blows: '3 to 8',
  }),
  span: template('{least} to {most}', { least: 3, most: 8 }),
  forfeited: template(
    'You come round some time later. Your sword is no longer {word} (it was {powers}).',
    { word: 'Gleaming', powers: '+3 damage' },
  ),

  gift: phrase('A hint or a trifle'),
  aFight: phrase('A fight.'),
  backTo: template('Back to {place}', { place: 'Toll Bridge' }),
  restores: phrase('Restores health.'),
  unexplored: phrase('Unexplored'),
  itsBlows: phrase('Its blows'),
};

export const MESSAGES = [SHARED_MESSAGES, SAY];
