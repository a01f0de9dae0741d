import { wordingField } from '../messages/table';
import { flagField } from './fields';
import { picturesField } from './pictures';

/** The keys by which any piece has its own theme and language. None of them bears on play. */
export const themeShape = {
  markup: flagField()
    .optional()
    .describe('True lets asterisks give emphasis. False leaves braces as typed, too.'),
  wording: wordingField,
  pictures: picturesField,
};
