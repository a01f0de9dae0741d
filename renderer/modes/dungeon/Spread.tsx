import type { ReactNode } from 'react';
import { placeOf, poolOf } from '../../../core/modes/dungeon/content/atlas';
import { SCREEN, STORY } from '../../../core/modes/dungeon/classic/words/messages';
import { Worded } from '../../game/Worded';
import { classes } from '../../ui/classes';
import type { GameProps } from './dungeon-game';
import { Milestone, milestoneIn } from './Milestone';
import { Picks } from './Picks';
import { RouteMap } from './RouteMap';
import styles from './Spread.module.css';

/** Laid over the scene when there is a pick to make, or a way to choose. */
export function Spread({ game }: GameProps): ReactNode {
  const { position, setup, happened } = game;
  const { pick, room } = position;
  const { depth, dungeon } = placeOf(setup.content, room);
  const milestone = milestoneIn(happened, setup.content);
  const followsAFall = happened.some(({ type }) => type === 'slew');
  return (
    <section
      aria-label={pick ? 'Pick' : 'Map'}
      className={classes(styles.spread, followsAFall && styles.late)}
    >
      {milestone && <Milestone key={game.cursor} {...milestone} />}
      <h2>
        <Worded>
          {pick
            ? SCREEN.takeOne({ pool: poolOf(setup.content, pick.pool).name })
            : STORY.floor({ depth, name: dungeon.name })}
        </Worded>
      </h2>
      {pick ? <Picks game={game} /> : <RouteMap game={game} isLarge />}
    </section>
  );
}
