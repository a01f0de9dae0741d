import type { Game } from '../../../core/game/game';
import type { Campaign } from '../../../core/modes/dungeon/content/campaign';
import type { Happening, Options, Position } from '../../../core/modes/dungeon/classic/position';

export interface GameProps {
  readonly game: Game<Options, Campaign, Position, Happening>;
}
