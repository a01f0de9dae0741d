import { useRef, useState, type ReactNode } from 'react';
import type { Parsed } from '../../core/game/ruleset';
import { isFinished, parseLine } from '../../core/game/situation';
import { COMMON } from '../../core/messages/messages';
import type { Text } from '../../core/messages/text';
import { worded } from '../../core/messages/wording';
import { useSend } from '../app-context';
import { useKeys } from '../input/keys';
import type { ActionCard } from '../table/hand/card';
import fields from '../ui/fields.module.css';
import styles from './CommandLine.module.css';
import { useGame } from './game-context';

const FOCUS_KEY = '/';

function parseCard({ move, label, shut }: ActionCard): Parsed<string> {
  return shut === undefined ? { move } : { refusal: `${label}: ${shut}.` };
}

/** Where the original's commands can be typed. */
export function CommandLine({
  example,
  cards,
}: {
  readonly example: Text;
  readonly cards: readonly ActionCard[];
}): ReactNode {
  const { game, play } = useGame();
  const send = useSend();
  const form = useRef<HTMLFormElement>(null);
  const [line, setLine] = useState('');
  const [refusal, setRefusal] = useState<{ text: string; at: number }>();
  useKeys([{ keys: [FOCUS_KEY], press: () => form.current?.querySelector('input')?.focus() }]);
  if (isFinished(game)) return null;

  const submit = (): void => {
    // A card keeps its number after it is used up, when the rules count it no longer.
    const numbered = /^\d$/.test(line) ? cards.find(({ keys }) => keys?.[0] === line) : undefined;
    const parsed = numbered ? parseCard(numbered) : parseLine(game, line);
    if ('move' in parsed) play(parsed.move);
    else if (/^\s*q(uit)?\s*$/i.test(line)) send({ type: 'hall' });
    setRefusal('refusal' in parsed ? { text: parsed.refusal, at: game.cursor } : undefined);
    setLine('');
  };
  return (
    <form
      ref={form}
      className={styles.line}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <p role="alert" className={styles.refusal}>
        {refusal?.at === game.cursor && refusal.text}
      </p>
      <input
        aria-label="Command"
        className={fields.input}
        placeholder={worded(COMMON.orType({ example }), game.setup)}
        value={line}
        onChange={({ target }) => setLine(target.value)}
      />
    </form>
  );
}
