// The one place where the quest is handed the five games.
import type { GameId } from '../gifts';
import { lock } from './2048';
import { ramble } from './adventure';
import { delve } from './dungeon';
import { skirmish } from './raid';
import type { StopGame } from './stop-game';
import { toll } from './troll';

export const STOP_GAMES: Readonly<Record<GameId, StopGame>> = {
  troll: toll,
  dungeon: delve,
  raid: skirmish,
  adventure: ramble,
  '2048': lock,
};
