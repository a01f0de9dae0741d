import type { ReactNode } from 'react';
import type { Content, Happening, Options, Position } from '../../../core/modes/troll/position';
import type { ScreenProps } from '../../game/mode-screens';
import { ClassicScreen, type ClassicProps } from './ClassicScreen';
import { GauntletScreen } from './gauntlet/GauntletScreen';
import type { GauntletGame } from './gauntlet/game';

/** A game's content says which of the two it is, and its position has been checked against that. */
export function Screen({
  game,
  play,
}: ScreenProps<Options, Content, Position, Happening>): ReactNode {
  return game.setup.content ? (
    <GauntletScreen game={game as GauntletGame} />
  ) : (
    <ClassicScreen game={game as ClassicProps['game']} play={play} />
  );
}
