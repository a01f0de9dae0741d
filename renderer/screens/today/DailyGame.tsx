import type { ReactNode } from 'react';
import { dailyIdentity, type ShortGame } from '../../../core/game/daily';
import { present } from '../../../core/present';
import { resultIn, resultText } from '../../../core/records/days';
import { useApp, useScores, useSend } from '../../app-context';
import { useKeys } from '../../input/keys';
import { findDoor } from '../../modes/registry';
import { Button } from '../../ui/Button';
import { Spread } from './Spread';
import styles from './Today.module.css';

interface DailyGameProps {
  readonly game: ShortGame;
  readonly date: string;
  readonly hotkey: string;
}

export function DailyGame({ game, date, hotkey }: DailyGameProps): ReactNode {
  const { id: slot, modeId, title } = game;
  const { hue, emblem } = present(findDoor(modeId));
  const scores = useScores();
  const result = resultIn(scores, slot, date);
  const send = useSend();
  const { id } = dailyIdentity(game, date);
  const begun = useApp(({ context }) => context.games.find((each) => each.id === id));
  const play = (): void => send({ type: 'play', source: { from: 'daily', modeId, date, slot } });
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
      {result && <Spread scores={scores} game={game} date={date} />}
    </li>
  );
}
