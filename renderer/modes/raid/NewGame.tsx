import { useState, type ReactNode } from 'react';
import { builtInScenario, SCENARIOS } from '../../../core/modes/raid/content/scenarios';
import type { Options, RaidSetup } from '../../../core/modes/raid/position';
import type { Scenario } from '../../../core/modes/raid/scenario';
import { variant } from '../../../core/modes/raid/standing';
import type { NewGameProps } from '../../table/mode-view';
import { SelectField } from './fields';
import { Muster } from './Muster';
import styles from './NewGame.module.css';
import { OpenedFiles } from './OpenedFiles';

const CURRENT = 'current';

function BuiltInScenarios({ current }: { readonly current: RaidSetup | undefined }): ReactNode {
  const own = current && variant(current).key !== current.options.scenario ? current : undefined;
  const [id, setId] = useState(
    own ? CURRENT : (current?.options.scenario ?? SCENARIOS[0]?.id ?? ''),
  );
  const options = [
    ...(own
      ? [{ value: CURRENT, label: variant(own).label, detail: 'As in the battle you come from.' }]
      : []),
    ...SCENARIOS.map(({ id: value, title, blurb }) => ({ value, label: title, detail: blurb })),
  ];
  const setup =
    own && id === CURRENT ? own : { options: { scenario: id }, content: builtInScenario(id) };
  return (
    <Muster scenario={setup.content} options={setup.options}>
      <div className={styles.scenario}>
        <SelectField label="Scenario" options={options} value={id} onChange={setId} />
        <p>{options.find(({ value }) => value === id)?.detail}</p>
      </div>
    </Muster>
  );
}

export function NewGame({ current, files }: NewGameProps<Options, Scenario>): ReactNode {
  return files ? <OpenedFiles files={files} /> : <BuiltInScenarios current={current} />;
}
