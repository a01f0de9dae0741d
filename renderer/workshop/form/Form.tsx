// A form for any field of any schema. These call each other, as the schema nests.
import { memo, useState, type ReactNode } from 'react';
import type { Path } from '../../../core/content/source';
import { capitalised } from '../../../core/game/words';
import { addingEntry } from '../../../core/workshop/changes';
import {
  groupOf,
  isScalar,
  type Field,
  type FieldOf,
  type Group,
} from '../../../core/workshop/fields';
import { helpAt, hintAt, labelAt, nounAt, starterOf } from '../../../core/workshop/guide';
import { remove, set } from '../../../core/workshop/text/edits';
import { isKeyed, itemsOf, valueAt } from '../../../core/workshop/values';
import { Button } from '../../ui/Button';
import { MenuButton } from '../../ui/MenuButton';
import { Control } from './Control';
import { EntryTools } from './EntryTools';
import styles from './form.module.css';
import { LONGEST_LINE } from './inputs';
import { Cross, Row } from './Row';
import { SheetContext, useSheet, type Sheet } from './sheet';
import { ValueList, ValueTable } from './Values';

interface FieldProps<Own = Field> {
  readonly field: Own;
  readonly path: Path;
}

function sizeOf(field: Field): 'figure' | 'short' | 'long' | 'set' | 'nest' {
  if (field.kind === 'number') return 'figure';
  if (isScalar(field))
    return field.kind === 'text' && field.longest > LONGEST_LINE ? 'long' : 'short';
  return 'entry' in field && isScalar(field.entry) ? 'set' : 'nest';
}

interface EntryProps {
  readonly sheet: Sheet;
  readonly field: Field;
  readonly list: Path;
  readonly index: number;
  readonly count: number;
}

function inputsOf({ sheet, field, list, index, count }: EntryProps): unknown[] {
  const { piece, things = piece, problems } = sheet;
  return [things, problems, field, list.join(), index, count, valueAt(piece, [...list, index])];
}

/** It keeps its sheet while prose is typed elsewhere, since drawing every choice at each key is slow. */
const Entry = memo(
  function Entry({ sheet, field, list, index, count }: EntryProps) {
    const path = [...list, index];
    const name = `${nounAt(sheet.guide, list)} ${index + 1}`;
    const onMove = (to: number): void => sheet.focus([...list, to]);
    const tools = <EntryTools path={path} name={name} count={count} onMove={onMove} />;
    return (
      <SheetContext value={sheet}>
        <Row path={path} label={capitalised(name)} size="nest" tools={tools}>
          <Contents field={field} path={path} />
        </Row>
      </SheetContext>
    );
  },
  (one, other) => {
    const now = inputsOf(other);
    return inputsOf(one).every((input, place) => input === now[place]);
  },
);

function Entries({ field, path }: FieldProps<FieldOf<'list'>>): ReactNode {
  const sheet = useSheet();
  const { guide, piece, edit, focus } = sheet;
  const count = itemsOf(valueAt(piece, path)).length;
  const noun = nounAt(guide, path);
  const add = (): void => {
    edit(addingEntry(guide, piece, path));
    focus([...path, count]);
  };
  return (
    <div className={styles.entries}>
      {Array.from({ length: count }, (_entry, index) => (
        <Entry
          key={index}
          field={field.entry}
          list={path}
          sheet={sheet}
          index={index}
          count={count}
        />
      ))}
      {count < field.most && (
        <Button className={styles.adder} onPress={add}>
          Add {noun}
        </Button>
      )}
    </div>
  );
}

/** Shows the keys that are required, written or usual, and offers the rest in a menu. */
function Keys({ field: group, path }: FieldProps<Group>): ReactNode {
  const { guide, piece, thing, edit, focus, isElsewhere } = useSheet();
  // A field that the author has asked for, or has emptied, stays while it is empty.
  const [wanted, setWanted] = useState<readonly string[]>([]);
  // A part that was removed comes back as it was.
  const [removed, setRemoved] = useState<Readonly<Record<string, unknown>>>({});
  const value = valueAt(piece, path);
  const written = Object.keys(isKeyed(value) ? value : {});
  const usual = [...group.required, ...(hintAt(guide, path).shown ?? [])];
  const isShown = (key: string): boolean =>
    [usual, written, wanted].some((keys) => keys.includes(key));
  const isTechnical = (key: string): boolean =>
    hintAt(guide, [...path, key]).isTechnical === true &&
    (thing?.sort.title ?? thing?.sort.id) !== key;
  const own = [...group.keys].filter(([key]) => !isElsewhere?.([...path, key]));

  const row = ([key, field]: [string, Field]): ReactNode => {
    const at = [...path, key];
    const label = labelAt(guide, at);
    const isOptional = !group.required.includes(key);
    const clear = (stays: boolean): void => {
      setWanted([...wanted.filter((each) => each !== key), ...(stays ? [key] : [])]);
      if (!stays) setRemoved({ ...removed, [key]: valueAt(piece, at) });
      if (written.includes(key)) edit(remove(at));
    };
    const isTyped = field.kind === 'text' || field.kind === 'number' || 'entry' in field;
    const canGo = isOptional && (!usual.includes(key) || (written.includes(key) && !isTyped));
    const tools = canGo && <Cross label={`Remove ${label}`} onPress={() => clear(false)} />;
    return (
      <Row
        key={key}
        path={at}
        label={label}
        tools={tools}
        help={helpAt(guide, field, at)}
        size={sizeOf(field)}
        isSelfLabelled={field.kind === 'flag'}
      >
        {isScalar(field) ? (
          <Control
            field={field}
            label={label}
            path={at}
            onEmpty={isOptional ? () => clear(true) : undefined}
          />
        ) : (
          <Contents field={field} path={at} />
        )}
      </Row>
    );
  };
  const reveal = ([key, field]: [string, Field]): void => {
    const at = [...path, key];
    setWanted([...wanted, key]);
    if (removed[key] !== undefined) {
      edit(set(at, removed[key]));
    } else if (field.kind === 'flag' || sizeOf(field) === 'nest') {
      edit(
        field.kind === 'list'
          ? addingEntry(guide, piece, at)
          : set(at, starterOf(guide, field, at)),
      );
    }
    focus(at);
  };
  const more = own.filter(([key]) => !isShown(key) && !isTechnical(key));
  const offered = more.filter(([key]) => hintAt(guide, path).offered?.includes(key));
  const technical = own.filter(([key]) => isTechnical(key));
  const strays = written.filter((key) => !group.keys.has(key));
  return (
    <div className={styles.keys}>
      {own.filter(([key]) => isShown(key) && !isTechnical(key)).map(row)}
      {strays.map((key) => (
        <Row
          key={key}
          path={[...path, key]}
          label={key}
          help="The format has no such key here."
          size="long"
          tools={<Cross label={`Remove ${key}`} onPress={() => edit(remove([...path, key]))} />}
        >
          {null}
        </Row>
      ))}
      {more.length > 0 && (
        <div className={styles.more}>
          {offered.map((entry) => (
            <Button
              key={entry[0]}
              title={helpAt(guide, entry[1], [...path, entry[0]])}
              className={styles.adder}
              onPress={() => reveal(entry)}
            >
              {labelAt(guide, [...path, entry[0]])}
            </Button>
          ))}
          <MenuButton
            label="More…"
            className={styles.adder}
            items={() =>
              more.map((entry) => ({
                label: labelAt(guide, [...path, entry[0]]),
                help: helpAt(guide, entry[1], [...path, entry[0]]),
                choose: () => reveal(entry),
              }))
            }
          />
        </div>
      )}
      {technical.length > 0 && (
        <details className={styles.details}>
          <summary>In the file</summary>
          <div className={styles.keys}>{technical.map(row)}</div>
        </details>
      )}
    </div>
  );
}

/** What a field holds, without its own label. */
export function Contents({ field, path }: FieldProps): ReactNode {
  const { guide, piece } = useSheet();
  if (isScalar(field)) return <Control field={field} path={path} label={labelAt(guide, path)} />;
  if (field.kind === 'table') return <ValueTable field={field} path={path} entry={field.entry} />;
  if (field.kind === 'list') {
    const { entry } = field;
    return isScalar(entry) ? (
      <ValueList field={field} entry={entry} path={path} />
    ) : (
      <Entries field={field} path={path} />
    );
  }
  const group = groupOf(field, valueAt(piece, path));
  return group && <Keys field={group} path={path} />;
}
