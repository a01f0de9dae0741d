// The one place where the quest is handed the five games.
import type { GameId } from '../gifts';
import type { Venue } from '../venue';
import { lock } from './2048';
import { ramble } from './adventure';
import { delve } from './dungeon';
import { skirmish } from './raid';
import { toll } from './troll';

export const VENUES: Readonly<Record<GameId, Venue>> = {
  troll: toll,
  dungeon: delve,
  raid: skirmish,
  adventure: ramble,
  '2048': lock,
};
