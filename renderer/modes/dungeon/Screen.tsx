import type { ReactNode } from 'react';
import type { Offer } from '../../../core/game/mode';
import { itemOf, placeOf } from '../../../core/modes/dungeon/atlas';
import type { Campaign } from '../../../core/modes/dungeon/campaign';
import { tooDear } from '../../../core/modes/dungeon/commands';
import { toEvent } from '../../../core/modes/dungeon/moves';
import { Actions } from '../../game/Actions';
import { GameLayout } from '../../game/GameLayout';
import { classes } from '../../ui/classes';
import type { Icon } from '../../ui/icon';
import { BACKDROPS } from './backdrops';
import type { GameProps } from './dungeon-game';
import { DungeonMap } from './DungeonMap';
import { HeroSheet, Pack } from './HeroSheet';
import { artOfItem, PICTURES } from './pictures';
import styles from './Screen.module.css';
import { Stage } from './Stage';

function iconOf({ move }: Offer, campaign: Campaign): Icon | undefined {
  const event = toEvent(move);
  if (event?.type === 'use') return PICTURES[artOfItem(itemOf(campaign, event.item))];
  if (event?.type === 'attack') return PICTURES.sword;
  return event?.type === 'defend' ? PICTURES.shield : undefined;
}

function TooDear({ game: { position, setup } }: GameProps): ReactNode {
  const wares = tooDear(position, setup);
  if (wares.length === 0) return null;
  return (
    <ul aria-label="Too dear" className={styles.tooDear}>
      {wares.map(({ move, label, detail }) => (
        <li key={move}>
          {label} <span>needs {detail}</span>
        </li>
      ))}
    </ul>
  );
}

export function Screen({ game }: GameProps): ReactNode {
  const { position, setup } = game;
  const { hue } = BACKDROPS[placeOf(setup.content, position.room).dungeon.light];
  return (
    <GameLayout
      typingExample={position.fight ? '1, attack, defend' : '1, or a word of a choice'}
      stage={<Stage game={game} />}
      below={
        <div className={styles.below} style={{ '--hue': hue }}>
          <HeroSheet game={game} />
          <DungeonMap game={game} />
          <Pack game={game} />
        </div>
      }
      actions={
        <>
          <Actions
            className={classes(styles.actions)}
            iconOf={(offer) => iconOf(offer, setup.content)}
          />
          <TooDear game={game} />
        </>
      }
    />
  );
}
