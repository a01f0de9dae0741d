import BootKick from '~icons/game-icons/boot-kick';
import Broadsword from '~icons/game-icons/broadsword';
import ChargingBull from '~icons/game-icons/charging-bull';
import Jelly from '~icons/game-icons/jelly';
import JesterHat from '~icons/game-icons/jester-hat';
import JigsawPiece from '~icons/game-icons/jigsaw-piece';
import KeyIcon from '~icons/game-icons/key';
import Run from '~icons/game-icons/run';
import Shield from '~icons/game-icons/shield';
import Shouting from '~icons/game-icons/shouting';
import Talk from '~icons/game-icons/talk';
import Teapot from '~icons/game-icons/teapot';
import type { Offer } from '../../../core/game/ruleset';
import type { Move } from '../../../core/game/setup';
import { DIRECTIONS, type World } from '../../../core/modes/adventure/content/world';
import { ANSWER, stepTowards } from '../../../core/modes/adventure/moves';
import type { ActionCard } from '../../table/hand/card';
import type { Icon } from '../../ui/icon';
import { swordOr, trifleOr } from './looks';

const ICONS: Partial<Record<string, Icon>> = {
  o: KeyIcon,
  l: JesterHat,
  i: Shouting,
  a: Run,
  c: ChargingBull,
  p: Shield,
  h: Talk,
  b: BootKick,
  r: Teapot,
  [ANSWER]: JigsawPiece,
};

export function iconOf(world: World, move: Move): Icon | undefined {
  if (move === 'f') return swordOr(world, Broadsword);
  return move === 't' ? trifleOr(world, Jelly) : ICONS[move];
}

/** What can be done in a room, and each exit, always has the same place. */
const SLOTS: Partial<Record<string, string>> = {
  o: 'first',
  l: 'first',
  b: 'second',
  i: 'second',
  t: 'third',
  r: 'fourth',
  [ANSWER]: 'first / first / second / second',
  ...Object.fromEntries(DIRECTIONS.map((direction) => [stepTowards(direction), direction])),
};

export function cardsAfoot(world: World, offers: readonly Offer[]): ActionCard[] {
  return offers.map((offer) => ({
    ...offer,
    icon: iconOf(world, offer.move),
    slot: SLOTS[offer.move],
  }));
}
