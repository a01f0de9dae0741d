import type { ReactNode } from 'react';
import { useSend } from '../app-context';
import { useKeys } from '../input/keys';
import { Button } from '../ui/Button';
import { useGame } from './game-context';

/** Opens the ruleset's own account of the game. */
export function ReportButton({
  keyName,
  children,
}: {
  readonly keyName: string;
  readonly children: ReactNode;
}): ReactNode {
  const { game } = useGame();
  const send = useSend();
  const press = (): void => send({ type: 'showDialog', dialog: { kind: 'report', game } });
  useKeys([{ keys: [keyName], press }]);
  return (
    <Button look="link" keys={[keyName]} onPress={press}>
      {children}
    </Button>
  );
}
