import { use, type ComponentProps, type ReactNode } from 'react';
import type { Offer } from '../../core/game/ruleset';
import { useKeys } from '../input/keys';
import { SettlingContext } from '../table/hand/settling';
import { Button } from '../ui/Button';
import { useGame } from './game-context';

/** The name that tests and screen readers know a game's moves by. */
export const ACTION_GROUP = { role: 'group', 'aria-label': 'Actions', tabIndex: -1 } as const;

export function ActionGroup(props: ComponentProps<'div'>): ReactNode {
  return <div {...ACTION_GROUP} {...props} />;
}

/** For a move that stands alone, outside the hand. */
export function OfferButton({
  offer: { move, label, keys = [] },
}: {
  readonly offer: Offer;
}): ReactNode {
  const { play } = useGame();
  const isSettling = use(SettlingContext);
  const press = (): void => play(move);
  useKeys([{ keys, press }]);
  return (
    <Button once look="primary" keys={keys} unavailable={isSettling} onPress={press}>
      {label}
    </Button>
  );
}
