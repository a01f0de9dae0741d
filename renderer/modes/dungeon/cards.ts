import Run from '~icons/game-icons/run';
import type { Move } from '../../../core/game/setup';
import { wordedOffer } from '../../../core/game/situation';
import { joined, type Text } from '../../../core/messages/text';
import { worded } from '../../../core/messages/wording';
import { supposing } from '../../../core/modes/dungeon/classic/battle/battle';
import { previewOf } from '../../../core/modes/dungeon/classic/battle/preview';
import {
  lockedChoices,
  menuOf,
  tooDear,
  usedInFight,
} from '../../../core/modes/dungeon/classic/commands';
import { DEFEND, toEvent, type DungeonEvent } from '../../../core/modes/dungeon/classic/moves';
import { isAtFork, stopBehind } from '../../../core/modes/dungeon/classic/routes';
import { roomAt } from '../../../core/modes/dungeon/classic/rules';
import { ACTIONS, SCREEN } from '../../../core/modes/dungeon/classic/words/messages';
import { POWER_WORDS } from '../../../core/modes/dungeon/classic/words/power-messages';
import { itemOf } from '../../../core/modes/dungeon/content/atlas';
import type { ActionCard, HandProps } from '../../table/hand/card';
import type { Icon } from '../../ui/icon';
import type { GameProps } from './dungeon-game';
import { lookOfStop } from './FloorMap';
import { lookOfItem } from './looks';
import { PICTURES } from './pictures';

type DungeonGame = GameProps['game'];

const ICONS: Partial<Record<DungeonEvent['type'], Icon>> = {
  attack: PICTURES.sword,
  defend: PICTURES.shield,
  flee: Run,
};

/** What defending comes to, which says more than the figure that it adds. */
function defenceInWords({ position, setup }: DungeonGame): Text {
  const [least = 0, most = 0] =
    previewOf(position, setup.content, DEFEND)
      ?.hero.map((change) => Math.max(0, -change))
      .toReversed() ?? [];
  const { focus, sides } = supposing(position, setup.content);
  const span = least === most ? String(most) : ACTIONS.span({ least, most });
  return joined(
    [
      most > 0 ? SCREEN.take({ span }) : SCREEN.takeNothing,
      most === position.hero.hp && (least === most ? ACTIONS.thenYouDie : ACTIONS.mayDie),
      focus < sides.kit.mostFocus && POWER_WORDS.focus({ total: 1 }),
    ],
    ', ',
  );
}

function pictureOfMove(
  move: Move,
  { position, setup }: DungeonGame,
): Pick<ActionCard, 'icon' | 'look' | 'flavour' | 'isPacked'> {
  const campaign = setup.content;
  const event = toEvent(move);
  if (event?.type === 'use' || event?.type === 'take') {
    const item = itemOf(campaign, event.item);
    const look = lookOfItem(campaign, item);
    return event.type === 'take'
      ? { look, flavour: item.about }
      : { icon: look.icon, isPacked: item.kind !== 'skill' };
  }
  if (event?.type !== 'choose') return { icon: event && ICONS[event.type] };
  const choice = roomAt(position, campaign).choices[event.index];
  const stop = choice && stopBehind(choice, position, campaign);
  // Only what is bought is shown: a choice that turns something up must not give it away.
  const ware = choice?.cost ? choice.give?.[0] : undefined;
  return {
    look: ware ? lookOfItem(campaign, itemOf(campaign, ware)) : stop && lookOfStop(campaign, stop),
  };
}

export function handOf(game: DungeonGame): Pick<HandProps, 'kind' | 'cards'> {
  const { position, setup } = game;
  const entries = [
    ...menuOf(position, setup, usedInFight(game)),
    ...lockedChoices(position, setup),
    ...tooDear(position, setup).map((offer) => ({
      offer,
      shut: ACTIONS.needs({ price: offer.detail ?? '' }),
    })),
  ];
  const cards = entries.map(({ offer, shut }): ActionCard => ({
    ...wordedOffer(
      offer.move === DEFEND && !position.fight?.hand
        ? { ...offer, detail: defenceInWords(game) }
        : offer,
      setup,
    ),
    ...pictureOfMove(offer.move, game),
    shut: shut && worded(shut, setup),
  }));
  if (position.phase === 'fighting') return { kind: 'fight', cards };
  const isShop = !isAtFork(position, setup) && cards.filter(({ look }) => look?.isThing).length > 1;
  return { kind: position.phase === 'picking' || isShop ? 'rewards' : 'choices', cards };
}
