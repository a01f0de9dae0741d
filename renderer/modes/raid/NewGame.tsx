import { useState, type ReactNode } from 'react';
import Folder from '~icons/game-icons/open-folder';
import type { Problem, SourceFile } from '../../../core/content/source';
import { builtInScenario, SCENARIOS } from '../../../core/modes/raid/content/scenarios';
import type { Options, RaidSetup } from '../../../core/modes/raid/position';
import type { Scenario } from '../../../core/modes/raid/scenario';
import { variant } from '../../../core/modes/raid/scoring';
import type { NewGameProps } from '../../game/mode-screens';
import { Button, ButtonRow } from '../../ui/Button';
import { chooseFiles } from '../../host/files';
import { Problems } from '../../ui/Problems';
import { SelectField } from '../../ui/SelectField';
import { Muster } from './Muster';
import styles from './NewGame.module.css';
import { OpenedFiles } from './OpenedFiles';

const CURRENT = 'current';

function BuiltInScenarios({
  current,
  children,
}: {
  readonly current: RaidSetup | undefined;
  readonly children: ReactNode;
}): ReactNode {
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
        <ButtonRow>{children}</ButtonRow>
        <p>{options.find(({ value }) => value === id)?.detail}</p>
      </div>
    </Muster>
  );
}

/** A file that is added again, after being mended, takes the place of its old self. */
function merged(newer: readonly SourceFile[], older: readonly SourceFile[]): SourceFile[] {
  return [...newer, ...older.filter(({ name }) => !newer.some((file) => file.name === name))];
}

export function NewGame({
  current,
  files: given = [],
}: NewGameProps<Options, Scenario>): ReactNode {
  const [files, setFiles] = useState(given);
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const choose = async (kind: 'files' | 'folder'): Promise<void> => {
    const opened = await chooseFiles(kind);
    setFiles(merged(opened.files, files));
    setProblems(opened.problems);
  };
  const chooser = (label: string, kind: 'files' | 'folder'): ReactNode => (
    <Button icon={Folder} onPress={() => void choose(kind)}>
      {label}
    </Button>
  );
  return (
    <>
      <Problems kind="faults" problems={problems} />
      {files.length > 0 ? (
        <OpenedFiles files={files}>{chooser('Add or replace files', 'files')}</OpenedFiles>
      ) : (
        <BuiltInScenarios current={current}>
          {chooser('Open files', 'files')}
          {chooser('Open a folder', 'folder')}
        </BuiltInScenarios>
      )}
    </>
  );
}
