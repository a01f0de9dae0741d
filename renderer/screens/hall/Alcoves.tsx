import type { ReactNode } from 'react';
import Book from '~icons/game-icons/book-cover';
import Sunrise from '~icons/game-icons/sunrise';
import { TODAY } from '../../../core/game/daily';
import { counted } from '../../../core/game/words';
import { present } from '../../../core/present';
import { resultIn, streakOn } from '../../../core/records/days';
import { TROPHIES, trophiesOn } from '../../../core/records/trophies';
import { COMMANDS, type Command } from '../../../core/shortcuts';
import { useApp, useScores, useSend } from '../../app-context';
import { findDoor } from '../../modes/registry';
import { Button } from '../../ui/Button';
import type { Icon } from '../../ui/icon';
import { shortcutOf } from '../../ui/key-names';
import styles from './Hall.module.css';

interface AlcoveProps {
  readonly command: Command;
  readonly icon: Icon;
  readonly children: ReactNode;
}

/** A room beside the hearth, with a word on what is in it. */
function Alcove({ command, icon, children }: AlcoveProps): ReactNode {
  const send = useSend();
  const { label } = COMMANDS[command];
  return (
    <Button
      icon={icon}
      keys={[shortcutOf(command)]}
      aria-label={label}
      aria-describedby={`about-${command}`}
      className={styles.alcove}
      onPress={() => send({ type: 'input', intent: { type: command } })}
    >
      <span>
        <b>{label}</b> <small id={`about-${command}`}>{children}</small>
      </span>
    </Button>
  );
}

export function TodayAlcove(): ReactNode {
  const scores = useScores();
  const today = useApp(({ context }) => context.today);
  const done = TODAY.filter(({ id }) => resultIn(scores, id, today));
  const streak = streakOn(scores, today);
  return (
    <Alcove command="today" icon={Sunrise}>
      <span aria-hidden className={styles.pips}>
        {TODAY.map((game) => {
          const { hue, emblem: Emblem } = present(findDoor(game.modeId));
          return <Emblem key={game.id} data-done={done.includes(game)} style={{ '--hue': hue }} />;
        })}
      </span>
      {done.length} of {TODAY.length} done{streak > 1 && `, ${counted(streak, 'day')} in a row`}
    </Alcove>
  );
}

export function ChronicleAlcove(): ReactNode {
  return (
    <Alcove command="chronicle" icon={Book}>
      {trophiesOn(useScores()).length} of {TROPHIES.length} trophies
    </Alcove>
  );
}
