import { Fragment, type ReactNode } from 'react';
import type { Troll } from '../../../../core/modes/troll/gauntlet/content';
import { trayAfter, type GauntletSetup } from '../../../../core/modes/troll/gauntlet/position';
import { characterOf } from '../../../../core/modes/troll/gauntlet/trolls';
import { wareOf } from '../../../../core/modes/troll/gauntlet/wares';
import { TROLL_LOOKS } from '../looks';
import styles from './Roster.module.css';

export function Night({ title, trolls }: { title: string; trolls: readonly Troll[] }): ReactNode {
  return (
    <table className={styles.night} aria-label={title}>
      <thead>
        <tr>
          <th scope="col">{title}</th>
          <th scope="col">Gold</th>
          <th scope="col">Health</th>
          <th scope="col">Attacks</th>
          <th scope="col">Habit</th>
        </tr>
      </thead>
      <tbody>
        {trolls.map((troll, depth) => {
          const { name, habit } = characterOf(troll);
          const { icon: Face, hue } = TROLL_LOOKS[troll.id];
          return (
            <tr key={depth} style={{ '--hue': hue }}>
              <th scope="row">
                <Face aria-hidden /> {name}
              </th>
              <td className={styles.gold}>{troll.hoard}</td>
              <td>{troll.health}</td>
              <td>{troll.attacks.join(', ')}</td>
              <td className={styles.habit}>{habit.rule}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** Nothing in a gauntlet is hidden but the rolls. */
export function Roster({ game }: { readonly game: { setup: GauntletSetup } }): ReactNode {
  return game.setup.content.nights.map((trolls, night) => (
    <Fragment key={night}>
      <Night title={`Night ${night + 1}`} trolls={trolls} />
      {trayAfter(night, game.setup.content).map(({ id, price }) => (
        <p key={id} className={styles.habit}>
          For sale next morning, at {price} gold: <b>{wareOf(id).name}</b>. {wareOf(id).rule}
        </p>
      ))}
    </Fragment>
  ));
}
