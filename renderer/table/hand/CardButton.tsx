import { use, type ReactNode } from 'react';
import { capitalised } from '../../../core/game/words';
import { KeyCap } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { directionOf } from '../../ui/direction';
import { useKeyShortcuts } from '../../ui/key-names';
import { CastContext } from '../cast';
import { Glossed } from '../Glossed';
import { Marks } from '../Marks';
import { pointingAt } from '../pointing';
import { Portrait } from '../Portrait';
import type { ActionCard, HandProps } from './card';
import styles from './CardButton.module.css';
import { PressGlyph } from './PressGlyph';

interface CardButtonProps extends Pick<HandProps, 'onPoint'> {
  readonly card: ActionCard;
  /** The name by which a gamepad's button can be bound to it. */
  readonly padKey?: string | undefined;
  /** It takes no press, and looks no different. */
  readonly isHeld: boolean;
  readonly onPress: () => void;
}

export function CardButton({ card, padKey, isHeld, onPoint, onPress }: CardButtonProps): ReactNode {
  const {
    move,
    label,
    detail,
    keys = [],
    icon: Art,
    look,
    flavour,
    diagram,
    shut,
    isChosen,
    slot,
  } = card;
  const isUnavailable = isHeld || shut !== undefined;
  const terms = shut ?? detail;
  // A card that leads to somebody ends in their name.
  const face = use(CastContext).get(label.split(': ').at(-1) ?? '');
  return (
    <button
      type="button"
      className={classes(styles.card, look && styles.pictured)}
      style={{ gridArea: slot }}
      aria-disabled={isUnavailable || undefined}
      aria-keyshortcuts={useKeyShortcuts(keys)}
      aria-pressed={isChosen}
      data-shut={shut === undefined ? undefined : ''}
      data-tip={shut && detail}
      onClick={isUnavailable ? undefined : onPress}
      {...pointingAt(move, onPoint)}
    >
      {look ? (
        <Portrait look={face ?? look} className={styles.picture} />
      ) : (
        Art && <Art aria-hidden />
      )}
      <span dir={directionOf(label)} className={styles.words}>
        <b>{label}</b>{' '}
        {terms && (
          <span>
            <Glossed>{capitalised(terms)}</Glossed>
          </span>
        )}{' '}
        {flavour && <i>{flavour}</i>}
      </span>
      {diagram}
      {keys.length > 0 && <KeyCap name={[...keys, padKey]} />}
      <PressGlyph className={styles.glyph} />
      <Marks standsFor={card.standsFor ?? ((marked) => marked === move)} />
    </button>
  );
}
