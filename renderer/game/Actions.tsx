import type { ReactNode } from 'react';
import type { Offer } from '../../core/game/ruleset';
import { offersOf } from '../../core/game/situation';
import { Button } from '../ui/Button';
import { classes } from '../ui/classes';
import { directionOf } from '../ui/direction';
import type { Icon } from '../ui/icon';
import { useKeys } from '../input/keys';
import styles from './Actions.module.css';
import { AnswerForm } from './AnswerForm';
import { useGame } from './game-context';

interface ActionGroupProps {
  readonly className?: string;
  readonly children: ReactNode;
}

/** The group named Actions, for a mode that arranges its own buttons. */
export function ActionGroup({ className, children }: ActionGroupProps): ReactNode {
  return (
    <div
      role="group"
      aria-label="Actions"
      tabIndex={-1}
      className={classes(styles.group, className)}
    >
      {children}
    </div>
  );
}

interface OfferButtonProps {
  readonly offer: Offer;
  readonly icon?: Icon;
  readonly look?: 'primary';
}

/** Plays its move by click or by key. */
export function OfferButton({ offer, icon, look }: OfferButtonProps): ReactNode {
  const { play } = useGame();
  const press = (): void => play(offer.move);
  useKeys([{ keys: offer.keys ?? [], press }]);
  return (
    <Button className={styles.offer} look={look} icon={icon} keys={offer.keys} onPress={press}>
      <span dir={directionOf(offer.label)} className={styles.words}>
        {offer.label} {offer.detail && <small>{offer.detail}</small>}
      </span>
    </Button>
  );
}

interface ActionsProps {
  readonly iconOf?: (offer: Offer) => Icon | undefined;
  readonly className?: string;
}

export function Actions({ iconOf, className }: ActionsProps): ReactNode {
  const { game } = useGame();
  return (
    <ActionGroup className={className}>
      {/* Keyed by place, so that the focus stays where it is from one move to the next. */}
      {offersOf(game).map((offer, place) =>
        offer.freeText ? (
          <AnswerForm key={place} offer={offer} />
        ) : (
          <OfferButton key={place} offer={offer} icon={iconOf?.(offer)} />
        ),
      )}
    </ActionGroup>
  );
}
