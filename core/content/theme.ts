import { flagField } from './fields';
import { picturesField } from './pictures';
import { wordingField } from './wording';

/** The keys by which any piece has its own theme and language. None of them bears on play. */
export const themeShape = {
  markup: flagField().optional().describe('Asterisks and braces in its texts take effect.'),
  wording: wordingField,
  pictures: picturesField,
};
