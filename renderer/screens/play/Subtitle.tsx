import type { ReactNode } from 'react';
import type { Game } from '../../../core/game/game';

export function Subtitle({
  game: { name, mode, setup, assisted },
}: {
  readonly game: Game;
}): ReactNode {
  return [name || mode.variant(setup).label, assisted && 'assisted'].filter(Boolean).join(' · ');
}
