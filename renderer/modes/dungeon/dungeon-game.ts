import type { Game } from '../../../core/game/game';
import type { Campaign } from '../../../core/modes/dungeon/campaign';
import type { Happening, Options, Position } from '../../../core/modes/dungeon/position';

export interface GameProps {
  readonly game: Game<Options, Campaign, Position, Happening>;
}
