import type { ReactNode } from 'react';
import type { Offer } from '../../../core/game/ruleset';
import type { Move } from '../../../core/game/setup';
import type { Icon } from '../../ui/icon';
import type { Look } from '../look';

/** One action in the hand. An `Offer` is one already. */
export interface ActionCard extends Pick<Offer, 'label' | 'detail' | 'keys' | 'freeText'> {
  /** It names the card, for pointing and for marks, and is played unless there is a `press`. */
  readonly move: Move;
  readonly press?: (by: 'key' | 'pointer') => void;
  /** Which marked moves are its own, for a card that is only half of a move. */
  readonly standsFor?: (move: Move) => boolean;
  readonly icon?: Icon | undefined;
  /** For a reward or a ware, which has a picture of its own. */
  readonly look?: Look | undefined;
  readonly flavour?: string | undefined;
  /** A drawing of what it does, which the words also tell. */
  readonly diagram?: ReactNode;
  /** Why it cannot be played just now. */
  readonly shut?: string | undefined;
  readonly isChosen?: boolean;
  /** It goes into the pack when the hand is too full. */
  readonly isPacked?: boolean;
  /** Its `grid-area`, in a hand that is laid out as a compass. */
  readonly slot?: string | undefined;
}

export type HandKind = 'fight' | 'choices' | 'rewards' | 'compass';

export interface HandProps {
  readonly kind: HandKind;
  readonly cards: readonly ActionCard[];
  readonly onPoint?: (move: Move | undefined) => void;
  /** Over the cards: "Take one relic". */
  readonly title?: string | undefined;
  /** What the pack's slot is called. */
  readonly packName?: string;
  /** Small controls, beside the cards. */
  readonly beside?: ReactNode;
}
