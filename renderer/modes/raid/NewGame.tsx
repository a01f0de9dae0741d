import { useState, type ReactNode } from 'react';
import Folder from '~icons/game-icons/open-folder';
import Party from '~icons/game-icons/three-friends';
import {
  DIFFICULTIES,
  GENERATED,
  type Options,
  type RaidSetup,
} from '../../../core/modes/raid/classic/position';
import { generatedVariant, scoreTable } from '../../../core/modes/raid/classic/scoring';
import type { Scenario } from '../../../core/modes/raid/content/scenario';
import { builtInScenario } from '../../../core/modes/raid/content/scenarios';
import type { RaidImport } from '../../../core/modes/raid/files/import.machine';
import { isOwn } from '../../../core/records/shelf';
import { useApp, useSend } from '../../app-context';
import type { NewGameProps } from '../../game/mode-screens';
import { StartForm } from '../../game/StartForm';
import { Button, ButtonRow } from '../../ui/Button';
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

export function NewGame({ current }: NewGameProps<Options, Scenario>): ReactNode {
  const send = useSend();
  const importer = useApp(({ context }) => context.importer as RaidImport | undefined);
  if (importer) return <OpenedFiles importer={importer} />;
  return (
    <BuiltInRaids current={current}>
      <Button icon={Folder} onPress={() => send({ type: 'openFiles' })}>
        Open files
      </Button>
      <Button icon={Folder} onPress={() => send({ type: 'openFolder' })}>
        Open a folder
      </Button>
    </BuiltInRaids>
  );
}
