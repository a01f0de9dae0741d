import { useState, type ReactNode } from 'react';
import Trophy from '~icons/game-icons/trophy-cup';
import { tablesOf } from '../../../core/records/scores';
import { useApp, useScores, useSend } from '../../app-context';
import { findDoor, modeOptions } from '../../modes/registry';
import { ChoiceField, SwitchField } from '../../ui/fields';
import { Frame } from '../Frame';
import { Empty, ListPage } from '../ListPage';
import { Accuracy } from './Accuracy';
import { BestTen } from './BestTen';
import styles from './Scores.module.css';

export function Scores(): ReactNode {
  const send = useSend();
  const scores = useScores();
  const withAssisted = useApp(({ context }) => context.settings.showAssistedScores);
  const [mode, setMode] = useState(
    () =>
      (modeOptions.find(({ value }) => tablesOf(scores, value).length > 0) ?? modeOptions[0])
        ?.value ?? '',
  );
  const tables = tablesOf(scores, mode);
  return (
    <Frame title="Scores" hue={findDoor(mode)?.hue}>
      <ListPage>
        <div className={styles.filters}>
          <ChoiceField label="Game" options={modeOptions} value={mode} onChange={setMode} />
          <SwitchField
            label="Show assisted"
            value={withAssisted}
            onChange={(showAssistedScores) =>
              send({ type: 'changeSettings', change: { showAssistedScores } })
            }
          />
        </div>
        <Accuracy mode={mode} withAssisted={withAssisted} />
        {tables.map((table) => (
          <BestTen key={table.variant.key} table={table} withAssisted={withAssisted} />
        ))}
        {tables.length === 0 && (
          <Empty icon={Trophy} title="No scores yet">
            Play this game, and your best ten will stand here. Deleting a game never removes its
            score.
          </Empty>
        )}
      </ListPage>
    </Frame>
  );
}
