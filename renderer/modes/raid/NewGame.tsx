import { useState, type ReactNode } from 'react';
import Party from '~icons/game-icons/three-friends';
import Folder from '~icons/game-icons/open-folder';
import type { Problem, SourceFile } from '../../../core/content/source';
import { builtInScenario } from '../../../core/modes/raid/content/scenarios';
import {
  DIFFICULTIES,
  GENERATED,
  type Options,
  type RaidSetup,
} from '../../../core/modes/raid/position';
import type { Scenario } from '../../../core/modes/raid/scenario';
import { generatedVariant, scoreTable } from '../../../core/modes/raid/scoring';
import { isOwn } from '../../../core/records/shelf';
import type { NewGameProps } from '../../game/mode-screens';
import { StartForm } from '../../game/StartForm';
import { Button, ButtonRow } from '../../ui/Button';
import { chooseFiles } from '../../host/files';
import { Problems } from '../../ui/Problems';
import { Muster } from './Muster';
import styles from './NewGame.module.css';
import { OpenedFiles } from './OpenedFiles';
import { Raids } from './Raids';

function BuiltInRaids({
  current,
  children,
}: {
  readonly current: RaidSetup | undefined;
  readonly children: ReactNode;
}): ReactNode {
  const [key, setKey] = useState(() => {
    const played = current && scoreTable(current);
    return played && !isOwn(played) ? played.key : 'bob';
  });
  const [isMustering, setMustering] = useState(false);
  const difficulty = DIFFICULTIES.find((one) => generatedVariant(one).key === key);
  const options = difficulty ? { scenario: GENERATED, difficulty } : { scenario: key };
  if (isMustering) {
    const scenario = builtInScenario(key);
    return (
      <Muster scenario={scenario} options={options}>
        <div className={styles.mustered}>
          <h3>{scenario.title}</h3>
          <Button autoFocus onPress={() => setMustering(false)}>
            Back to the raids
          </Button>
        </div>
      </Muster>
    );
  }
  const muster = (
    <Button icon={Party} unavailable={difficulty !== undefined} onPress={() => setMustering(true)}>
      Party and export
    </Button>
  );
  return (
    <StartForm options={options} extras={muster}>
      <Raids value={key} onChange={setKey} />
      <ButtonRow>{children}</ButtonRow>
    </StartForm>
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
        <BuiltInRaids current={current}>
          {chooser('Open files', 'files')}
          {chooser('Open a folder', 'folder')}
        </BuiltInRaids>
      )}
    </>
  );
}
