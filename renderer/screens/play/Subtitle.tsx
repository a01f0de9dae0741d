import type { ReactNode } from 'react';
import type { Game } from '../../../core/game/game';
import { Glossed } from '../../table/Glossed';

export function Subtitle({
  game: { name, rules, setup, assisted },
}: {
  readonly game: Game;
}): ReactNode {
  return (
    <>
      {name || rules.scoreTable(setup).label}
      {assisted && <Glossed>{' · assisted'}</Glossed>}
    </>
  );
}
