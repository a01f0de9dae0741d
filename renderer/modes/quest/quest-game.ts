import type { Game } from '../../../core/game/game';
import type { Happening, Options, Position } from '../../../core/quest/position';
import type { Road } from '../../../core/quest/road';

type QuestGame = Game<Options, Road, Position, Happening>;

export interface QuestProps {
  readonly game: QuestGame;
}
