import { useRef, useState, type ReactNode } from 'react';
import { isFinished, parseLine } from '../../core/game/situation';
import { COMMON } from '../../core/messages/messages';
import type { Text } from '../../core/messages/text';
import { worded } from '../../core/messages/wording';
import { useSend } from '../app-context';
import { KeyCap } from '../ui/Button';
import { TextField } from '../ui/fields';
import { useKeys } from '../input/keys';
import styles from './CommandLine.module.css';
import { useGame } from './game-context';

const FOCUS_KEY = '/';

/** Where the original's commands can be typed. */
export function CommandLine({ example }: { readonly example: Text }): ReactNode {
  const { game, play } = useGame();
  const send = useSend();
  const form = useRef<HTMLFormElement>(null);
  const [line, setLine] = useState('');
  const [refusal, setRefusal] = useState<{ text: string; at: number }>();
  useKeys([{ keys: [FOCUS_KEY], press: () => form.current?.querySelector('input')?.focus() }]);
  if (isFinished(game)) return null;

  const submit = (): void => {
    const parsed = parseLine(game, line);
    if ('move' in parsed) play(parsed.move);
    else if (/^\s*q(uit)?\s*$/i.test(line)) send({ type: 'hall' });
    setRefusal('refusal' in parsed ? { text: parsed.refusal, at: game.cursor } : undefined);
    setLine('');
  };
  return (
    <form
      ref={form}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <p role="alert" className={styles.refusal}>
        {refusal?.at === game.cursor && refusal.text}
      </p>
      <div className={styles.line}>
        <TextField
          label="Command"
          hideLabel
          placeholder={worded(COMMON.orType({ example }), game.setup)}
          value={line}
          onChange={setLine}
        />
        <KeyCap name={FOCUS_KEY} />
      </div>
    </form>
  );
}
