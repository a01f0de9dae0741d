import type { ReactNode } from 'react';
import { highestTile } from '../../../../core/modes/2048/board';
import type { Happening, Options, Position } from '../../../../core/modes/2048/classic/position';
import { goalOf } from '../../../../core/modes/2048/goal';
import { useGame } from '../../../game/game-context';
import type { ScreenProps } from '../../../game/mode-screens';
import { Ladder } from '../Ladder';
import { TilesScreen } from '../TilesScreen';

export function ClassicScreen(props: ScreenProps<Options, null, Position, Happening>): ReactNode {
  const { best } = useGame();
  const { board, score } = props.game.position;
  const figures = {
    Score: score,
    Best: best?.rank[0] ?? 0,
    'Top tile': highestTile(props.game.position.board),
  };
  return (
    <TilesScreen
      {...props}
      figures={figures}
      progress={<Ladder top={highestTile(board)} goal={goalOf(board)} />}
      tips={[
        highestTile(board) >= 32 && {
          id: '2048:corner',
          text: 'Keep your largest tile in a corner, and build towards it along one edge.',
        },
      ]}
    />
  );
}
