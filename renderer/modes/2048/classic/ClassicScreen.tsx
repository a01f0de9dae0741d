import type { ReactNode } from 'react';
import { AIM } from '../../../../core/modes/2048/classic/narrate';
import type { Happening, Options, Position } from '../../../../core/modes/2048/classic/position';
import { goalOf } from '../../../../core/modes/2048/goal';
import { useGame } from '../../../game/game-context';
import type { ScreenProps } from '../../../game/mode-screens';
import { TilesScreen } from '../TilesScreen';

export function ClassicScreen(props: ScreenProps<Options, null, Position, Happening>): ReactNode {
  const { best } = useGame();
  const { board, score } = props.game.position;
  const figures = { Score: score, Best: best?.rank[0] ?? 0 };
  return <TilesScreen {...props} figures={figures} goal={goalOf(board)} aim={AIM} />;
}
