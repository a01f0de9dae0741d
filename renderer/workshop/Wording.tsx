import { useState, type ReactNode } from 'react';
import { folded } from '../../core/game/words';
import { LONGEST_ENTRY } from '../../core/messages/table';
import { removing } from '../../core/workshop/changes';
import { phrasesFor } from '../../core/workshop/phrases';
import { set } from '../../core/workshop/text/edits';
import { isKeyed, textOf, valueAt } from '../../core/workshop/values';
import { TextField } from '../ui/fields';
import { useKind } from './editor-context';
import styles from './form/form.module.css';
import { TextInput } from './form/inputs';
import { Row } from './form/Row';
import { useSheet } from './form/sheet';

const FIELD = { kind: 'text', longest: LONGEST_ENTRY } as const;

/** The table of words, laid out as the phrases that the game uses, each with a box for the author's. */
export function Wording(): ReactNode {
  const { guide, piece, edit } = useSheet();
  const kind = useKind();
  // Asked once, so that the rows stay put while they are filled in.
  const [examples] = useState(
    () => new Map(phrasesFor(kind, piece).map(({ key, example }) => [key, example])),
  );
  const [sought, setSought] = useState('');
  const table = valueAt(piece, ['wording']);
  const [written, setWritten] = useState(() => Object.keys(isKeyed(table) ? table : {}));
  const own = sought.trim();
  const known = [
    ...new Set([
      ...written,
      ...Object.keys(isKeyed(table) ? table : {}).filter((key) => !examples.has(key)),
      ...examples.keys(),
    ]),
  ];
  const like = known.filter((phrase) => folded(phrase).includes(folded(own)));
  const found = [...new Set([...(own ? [own] : []), ...like])];
  const change = (phrase: string, text: string | undefined): void => {
    const path = ['wording', phrase];
    if (!examples.has(phrase) && !written.includes(phrase)) setWritten([...written, phrase]);
    edit(text === undefined ? removing(guide, piece, path) : set(path, text));
  };
  return (
    <>
      <p className={styles.help}>
        Put your own words in place of the game’s: one word wherever it stands, or a whole sentence.{' '}
        {'{1}'} stands for a name or a figure.
      </p>
      <TextField
        label="Find or add words of the game"
        placeholder="sword"
        value={sought}
        onChange={setSought}
      />
      <div className={styles.keys}>
        {found.map((phrase) => (
          <Row
            key={phrase}
            path={['wording', phrase]}
            label={phrase}
            help={examples.get(phrase) === phrase ? undefined : examples.get(phrase)}
            size={phrase.length > 16 ? 'long' : 'short'}
          >
            <TextInput
              label={phrase}
              field={FIELD}
              value={textOf(valueAt(table, [phrase]))}
              onChange={(text) => change(phrase, text)}
            />
          </Row>
        ))}
      </div>
    </>
  );
}
