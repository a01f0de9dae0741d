import type { ReactNode } from 'react';
import Run from '~icons/game-icons/run';
import type { Offer } from '../../../core/game/ruleset';
import { wordedOffer } from '../../../core/game/situation';
import type { Text } from '../../../core/messages/text';
import { itemOf } from '../../../core/modes/dungeon/content/atlas';
import type { Campaign } from '../../../core/modes/dungeon/content/campaign';
import { menuOf, tooDear } from '../../../core/modes/dungeon/classic/commands';
import { ACTIONS, SCREEN } from '../../../core/modes/dungeon/classic/words/messages';
import { toEvent } from '../../../core/modes/dungeon/classic/moves';
import { personalised } from '../../../core/modes/dungeon/content/placeholders';
import { isAtFork, isCharted } from '../../../core/modes/dungeon/classic/routes';
import { whereabouts } from '../../../core/modes/dungeon/classic/rules';
import { ActionGroup, OfferButton } from '../../game/Actions';
import { GameLayout } from '../../game/GameLayout';
import { Worded } from '../../game/Worded';
import { classes } from '../../ui/classes';
import type { Icon } from '../../ui/icon';
import { BACKDROPS } from './backdrops';
import type { GameProps } from './dungeon-game';
import { DungeonMap, FloorMap } from './DungeonMap';
import { HeroSheet, Stance } from './HeroSheet';
import { Pack } from './Pack';
import { pictureOfItem, PICTURES } from './pictures';
import styles from './Screen.module.css';
import { Stage } from './Stage';

function iconOf({ move }: Offer<Text>, campaign: Campaign): Icon | undefined {
  const event = toEvent(move);
  if (event?.type === 'use' || event?.type === 'take')
    return pictureOfItem(campaign, itemOf(campaign, event.item));
  if (event?.type === 'flee') return Run;
  if (event?.type === 'attack') return PICTURES.sword;
  return event?.type === 'defend' ? PICTURES.shield : undefined;
}

function Menu({ game: { position, setup } }: GameProps): ReactNode {
  return (
    <ActionGroup className={classes(styles.actions)}>
      {/* Keyed by place, so that the focus stays where it is from one move to the next. */}
      {menuOf(position, setup).map(({ offer, isOpen }, place) => {
        const Picture = iconOf(offer, setup.content);
        return isOpen ? (
          <OfferButton key={place} offer={wordedOffer(offer, setup)} icon={Picture} />
        ) : (
          <p key={place} className={styles.shut}>
            {Picture && <Picture aria-hidden />}
            <span>
              <Worded>{offer.label}</Worded>{' '}
              <small>
                <Worded>{ACTIONS.needs({ price: offer.detail ?? '' })}</Worded>
              </small>
            </span>
          </p>
        );
      })}
    </ActionGroup>
  );
}

function TooDear({ game: { position, setup } }: GameProps): ReactNode {
  const wares = tooDear(position, setup);
  if (wares.length === 0) return null;
  return (
    <ul aria-label="Too dear" className={styles.tooDear}>
      {wares.map(({ move, label, detail }) => (
        <li key={move}>
          <Worded>{label}</Worded>{' '}
          <span>
            <Worded>{ACTIONS.needs({ price: detail ?? '' })}</Worded>
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Screen({ game: given }: GameProps): ReactNode {
  const game = { ...given, setup: personalised(given.setup) };
  const { position, setup } = game;
  const { hue } = BACKDROPS[whereabouts(position, setup.content).dungeon.light];
  const Map = isCharted(position, setup.content) ? FloorMap : DungeonMap;
  const isMapOnStage = isAtFork(position, setup);
  return (
    <GameLayout
      typingExample={position.fight ? SCREEN.inBattle : SCREEN.inRoom}
      stage={<Stage game={game} />}
      below={
        <div
          className={classes(styles.below, isMapOnStage && styles.mapless)}
          style={{ '--hue': hue }}
        >
          <HeroSheet game={game} />
          {!isMapOnStage && <Map game={game} />}
          <Pack game={game} />
        </div>
      }
      actions={
        <>
          {position.phase === 'fighting' && <Stance game={game} />}
          <Menu game={game} />
          <TooDear game={game} />
        </>
      }
    />
  );
}
