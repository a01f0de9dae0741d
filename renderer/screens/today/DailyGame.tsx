import type { ReactNode } from 'react';
import { dailyIdentity } from '../../../core/game/daily';
import { resultText } from '../../../core/records/days';
import type { DailyResult } from '../../../core/records/scores';
import { useApp, useSend } from '../../app-context';
import type { ModeDoor } from '../../game/mode-screens';
import { useKeys } from '../../input/keys';
import { Button } from '../../ui/Button';
import styles from './Today.module.css';

interface DailyGameProps {
  readonly door: ModeDoor;
  readonly date: string;
  readonly hotkey: string;
  readonly result: DailyResult | undefined;
}

export function DailyGame({ door, date, hotkey, result }: DailyGameProps): ReactNode {
  const { id: modeId, title, hue, emblem } = door;
  const send = useSend();
  const { id } = dailyIdentity(door, date);
  const begun = useApp(({ context }) => context.games.find((game) => game.id === id));
  const play = (): void => send({ type: 'play', source: { from: 'daily', modeId, date } });
  useKeys([{ keys: [hotkey], press: play }]);
  const unended = begun ? `Continue: ${begun.overview.description}` : 'Not played yet';
  return (
    <li>
      <Button
        icon={emblem}
        keys={[hotkey]}
        style={{ '--hue': hue }}
        className={styles.game}
        data-done={result !== undefined}
        onPress={play}
      >
        <b>{title}</b> <span>{result ? resultText(result) : unended}</span>
      </Button>
    </li>
  );
}
