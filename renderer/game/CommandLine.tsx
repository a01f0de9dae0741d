import { useRef, useState, type ReactNode } from 'react';
import { reworded } from '../../core/content/wording';
import { isFinished } from '../../core/game/outcome';
import { useSend } from '../app-context';
import { KeyCap } from '../ui/Button';
import { TextField } from '../ui/fields';
import { useKeys } from '../input/keys';
import styles from './CommandLine.module.css';
import { useGame } from './game-context';

const FOCUS_KEY = '/';

/** Where the original's commands can be typed. */
export function CommandLine({ example }: { readonly example: string }): ReactNode {
  const { game, play } = useGame();
  const send = useSend();
  const form = useRef<HTMLFormElement>(null);
  const [line, setLine] = useState('');
  const [refusal, setRefusal] = useState<{ text: string; at: number }>();
  useKeys([{ keys: [FOCUS_KEY], press: () => form.current?.querySelector('input')?.focus() }]);
  if (isFinished(game)) return null;

  const submit = (): void => {
    const parsed = game.mode.parse(line, game.position, game.setup);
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
          placeholder={reworded(`Or type: ${example}`, game.setup)}
          value={line}
          onChange={setLine}
        />
        <KeyCap name={FOCUS_KEY} />
      </div>
    </form>
  );
}
