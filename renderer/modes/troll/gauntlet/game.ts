import type { Options } from '../../../../core/modes/troll/gauntlet/tiers';
import type { Game } from '../../../../core/game/game';
import type { Gauntlet } from '../../../../core/modes/troll/gauntlet/content';
import type { Happening, Position } from '../../../../core/modes/troll/gauntlet/position';

type GauntletGame = Game<Options, Gauntlet, Position, Happening>;

export interface GauntletProps {
  readonly game: GauntletGame;
}
