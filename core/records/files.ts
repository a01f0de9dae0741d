import type * as z from 'zod';
import { accuraciesSchema, mergeAccuracies, NO_ACCURACIES } from '../study/accuracies';
import { deckSchema, EMPTY_DECK, mergeDecks } from '../study/deck';
import { DEFAULT_SETTINGS } from '../settings';
import { chosenSettingsSchema, mergeSettings } from './chosen-settings';
import { mergeScores } from './fold';
import { mergeOpened, openedSchema } from './opened';
import { removedSchema, withRemoved } from './removed';
import { NO_SCORES, scoreboardSchema } from './scores';
import { EMPTY_SHELF, shelfSchema, withEditions } from './shelf';

export interface RecordFile<Value> {
  readonly schema: z.ZodType<Value>;
  readonly initial: NoInfer<Value>;
  /** Loses nothing newer of either side, and changes nothing when it is done a second time. */
  readonly merge: (own: NoInfer<Value>, other: NoInfer<Value>) => NoInfer<Value>;
}

const recordFile = <Value extends { version: number }>(file: RecordFile<Value>) => file;

const FILES = {
  settings: recordFile({
    schema: chosenSettingsSchema,
    initial: DEFAULT_SETTINGS,
    merge: mergeSettings,
  }),
  scores: recordFile({ schema: scoreboardSchema, initial: NO_SCORES, merge: mergeScores }),
  deck: recordFile({ schema: deckSchema, initial: EMPTY_DECK, merge: mergeDecks }),
  accuracies: recordFile({
    schema: accuraciesSchema,
    initial: NO_ACCURACIES,
    merge: mergeAccuracies,
  }),
  shelf: recordFile({
    schema: shelfSchema,
    initial: EMPTY_SHELF,
    merge: (own, other) => withEditions(own, other.editions),
  }),
  removed: recordFile({
    schema: removedSchema,
    initial: { version: 1, games: [] },
    merge: withRemoved,
  }),
  opened: recordFile({
    schema: openedSchema,
    initial: { version: 1, games: [] },
    merge: mergeOpened,
  }),
};

export type RecordName = keyof typeof FILES;
export type Records = { [Name in RecordName]: (typeof FILES)[Name]['initial'] };

/** Each is kept as `NAME.json` in the data folder, goes into a backup, and is merged from one. */
export const RECORD_FILES: { [Name in RecordName]: RecordFile<Records[Name]> } = FILES;

export const RECORD_NAMES = Object.keys(FILES) as RecordName[];
