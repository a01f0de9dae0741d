import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import Padlock from '~icons/game-icons/padlock';
import styles from './CardField.module.css';
import { classes } from './classes';
import type { FieldProps } from './fields';
import type { Icon } from './icon';

export interface Card<Value> {
  readonly value: Value;
  readonly title: string;
  readonly icon: Icon;
  /** What it is, in a sentence. */
  readonly blurb?: string;
  /** How far the player has got: a best score, a medal. */
  readonly progress?: ReactNode;
  /** Says what opens it, and until then it cannot be chosen. */
  readonly locked?: string;
  /** Lights its picture in another colour than the mode's own. */
  readonly hue?: number;
}

interface CardFieldProps<Value> extends Omit<FieldProps<Value>, 'value'> {
  /** None of these cards may be chosen, where several fields share one choice. */
  readonly value: Value | undefined;
  readonly cards: readonly Card<Value>[];
  /** Small pictures beside the words, for a long list. */
  readonly compact?: boolean;
}

/** One of several ways to play, as illustrated cards. */
export function CardField<Value extends string | number>(props: CardFieldProps<Value>): ReactNode {
  const { label, value, onChange, cards, compact } = props;
  const cardOf = (key: string): Card<Value> | undefined =>
    cards.find((card) => String(card.value) === key);
  return (
    <Aria.RadioGroup
      className={classes(styles.field)}
      value={cardOf(String(value)) ? String(value) : null}
      onChange={(key) => {
        const card = cardOf(key);
        if (card) onChange(card.value);
      }}
    >
      <Aria.Label className={styles.label}>{label}</Aria.Label>
      <div className={classes(styles.cards, compact && styles.compact)}>
        {cards.map(({ value: key, title, icon, blurb, progress, locked, hue }) => {
          const Art = locked ? Padlock : icon;
          return (
            <Aria.RadioField key={key} value={String(key)} isDisabled={locked !== undefined}>
              <Aria.RadioButton className={classes(styles.card)}>
                <span aria-hidden className={styles.art} style={{ '--hue': hue }}>
                  <Art />
                </span>
                <span className={styles.words}>
                  <b>{title}</b> {blurb && <span>{blurb}</span>}{' '}
                  {(locked ?? progress) && <small>{locked ?? progress}</small>}
                </span>
              </Aria.RadioButton>
            </Aria.RadioField>
          );
        })}
      </div>
    </Aria.RadioGroup>
  );
}
