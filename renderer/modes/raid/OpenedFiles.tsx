import { useMemo, useState, type ReactNode } from 'react';
import type { SourceFile } from '../../../core/content/source';
import { capitalised } from '../../../core/game/words';
import type { BossOrder } from '../../../core/modes/raid/files/characters';
import {
  loadChosen,
  ROLE_NAMES,
  ROLES,
  sortFiles,
  strayProblem,
  suggestFiles,
} from '../../../core/modes/raid/files/sort';
import type { Role, SortedFiles } from '../../../core/modes/raid/files/sort';
import { Button, ButtonRow } from '../../ui/Button';
import { ChoiceField, type Option } from '../../ui/fields';
import { Problems } from '../../ui/Problems';
import { SelectField } from '../../ui/SelectField';
import { LogReport } from './LogReport';
import { Muster } from './Muster';
import styles from './NewGame.module.css';

const NONE = -1;
const BOSS_ORDERS: Option<BossOrder>[] = [
  { value: 'heal-first', label: 'Heal, then defense (as documented)' },
  { value: 'defense-first', label: 'Defense, then heal (as the original read them)' },
];

function ScenarioFiles({
  sorted,
  children,
}: {
  sorted: SortedFiles;
  children: ReactNode;
}): ReactNode {
  const [picked, setPicked] = useState<Partial<Record<Role, SourceFile | null>>>({});
  const [order, setOrder] = useState<BossOrder>('heal-first');
  const chosen = useMemo(() => suggestFiles(sorted, picked), [sorted, picked]);
  const loaded = useMemo(() => loadChosen(chosen, order), [chosen, order]);
  const scenario = loaded.ok ? loaded.content : undefined;
  const strays = sorted.unknown.map(strayProblem);
  // The builder gives the notices about members, and keeps them up to date.
  const warnings = loaded.ok
    ? loaded.warnings.filter(({ file }) => file !== chosen.party?.name)
    : [];

  const picker = (role: Role): ReactNode => {
    const files = sorted[role];
    const isOptional = role === 'playerScript' || role === 'classes';
    const options = files.map(({ name }, value) => ({ value, label: name }));
    return (
      <SelectField
        key={role}
        label={capitalised(ROLE_NAMES[role])}
        options={isOptional ? [...options, { value: NONE, label: 'None' }] : options}
        value={files.findIndex((file) => file === chosen[role])}
        onChange={(index) => setPicked({ ...picked, [role]: files[index] ?? null })}
      />
    );
  };
  return (
    <Muster scenario={scenario} bossOrder={order}>
      <div className={styles.roles}>
        {ROLES.filter((role) => sorted[role].length > 0).map(picker)}
      </div>
      {!loaded.ok && <Problems kind="faults" problems={loaded.problems} />}
      <Problems kind="warnings" problems={[...warnings, ...strays]} />
      {scenario?.bosses.some(({ heal, defense }) => heal !== defense) && (
        <ChoiceField label="Boss order" options={BOSS_ORDERS} value={order} onChange={setOrder} />
      )}
      {children}
    </Muster>
  );
}

/** Files from the player: a raid to look over and start, logs to read, or both. */
export function OpenedFiles({
  files,
  children,
}: {
  readonly files: readonly SourceFile[];
  readonly children: ReactNode;
}): ReactNode {
  const [wantsLogs, setWantsLogs] = useState(false);
  const sorted = useMemo(() => sortFiles(files), [files]);
  const hasRaid = ROLES.some((role) => sorted[role].length > 0);
  if (sorted.log.length > 0 && (wantsLogs || !hasRaid)) {
    return (
      <>
        {hasRaid && (
          <ButtonRow>
            <Button onPress={() => setWantsLogs(false)}>Back to the raid</Button>
          </ButtonRow>
        )}
        <LogReport files={sorted.log} />
      </>
    );
  }
  return (
    <ScenarioFiles sorted={sorted}>
      <ButtonRow>
        {children}
        {sorted.log.length > 0 && <Button onPress={() => setWantsLogs(true)}>Read the log</Button>}
      </ButtonRow>
    </ScenarioFiles>
  );
}
