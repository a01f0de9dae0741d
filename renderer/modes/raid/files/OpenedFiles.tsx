import { useSelector } from '@xstate/react';
import { useMemo, type ReactNode } from 'react';
import type { Loaded } from '../../../../core/content/source';
import { capitalised } from '../../../../core/game/words';
import { plain } from '../../../../core/messages/grammar';
import { noticesAbout } from '../../../../core/modes/raid/content/classes';
import type { Scenario } from '../../../../core/modes/raid/content/scenario';
import type { BossOrder } from '../../../../core/modes/raid/files/characters';
import { hasParts, type RaidImport } from '../../../../core/modes/raid/files/import.machine';
import {
  loadChosen,
  ROLE_NAMES,
  ROLES,
  suggestFiles,
  type Role,
} from '../../../../core/modes/raid/files/sort';
import { useApp } from '../../../app-context';
import { Button, ButtonRow } from '../../../ui/Button';
import { ChoiceField, type Option } from '../../../ui/fields';
import { Problems } from '../../../ui/Problems';
import { SelectField } from '../../../ui/SelectField';
import { LogReport } from '../report/LogReport';
import styles from './files.module.css';
import { Muster } from './Muster';
import { Pending } from './Pending';
import { RoleQuestions } from './RoleQuestions';

const NONE = -1;
const BOSS_ORDERS: Option<BossOrder>[] = [
  { value: 'heal-first', label: 'Heal, then defense (as documented)' },
  { value: 'defense-first', label: 'Defense, then heal (as the original read them)' },
];

function Verdict({ loaded }: { readonly loaded: Loaded<Scenario> }): ReactNode {
  if (!loaded.ok) return <Problems kind="faults" problems={loaded.problems} />;
  // The builder gives the notices about members, and keeps them up to date.
  const { party, classes } = loaded.content;
  const inBuilder = new Set(party.flatMap((member) => noticesAbout(member, classes).map(plain)));
  const warnings = loaded.warnings.filter(({ message }) => !inBuilder.has(message));
  return <Problems kind="warnings" problems={warnings} />;
}

interface FilesProps {
  readonly importer: RaidImport;
  readonly children: ReactNode;
}

function ScenarioFiles({ importer, children }: FilesProps): ReactNode {
  const { files, sorted, answers, picked, order } = useSelector(importer, ({ context }) => context);
  const chosen = useMemo(() => suggestFiles(sorted, picked), [sorted, picked]);
  const loaded = useMemo(() => loadChosen(chosen, order), [chosen, order]);
  const scenario = loaded.ok ? loaded.content : undefined;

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
        onChange={(index) => importer.send({ type: 'pick', role, file: files[index] ?? null })}
      />
    );
  };
  return (
    <Muster scenario={scenario} bossOrder={order}>
      <div className={styles.roles}>
        {ROLES.filter((role) => sorted[role].length > 0).map(picker)}
      </div>
      <RoleQuestions
        files={files}
        sorted={sorted}
        answers={answers}
        onAnswer={(file, role) => importer.send({ type: 'answer', file, role })}
      />
      <Verdict loaded={loaded} />
      {scenario?.bosses.some(({ heal, defense }) => heal !== defense) && (
        <ChoiceField
          label="Boss order"
          options={BOSS_ORDERS}
          value={order}
          onChange={(chosenOrder) => importer.send({ type: 'order', order: chosenOrder })}
        />
      )}
      {children}
    </Muster>
  );
}

function WholeRaid({ importer, children }: FilesProps): ReactNode {
  const { sorted, index, whole } = useSelector(importer, ({ context }) => context);
  const options = sorted.whole.map(({ name }, value) => ({ value, label: name }));
  return (
    <Muster scenario={whole?.ok ? whole.content : undefined}>
      <SelectField
        label="Raid file"
        options={options}
        value={index}
        onChange={(chosen) => importer.send({ type: 'pickWhole', index: chosen })}
      />
      {whole ? <Verdict loaded={whole} /> : <Pending label="Checking the raid" />}
      {children}
    </Muster>
  );
}

/** Files from the player: a raid to look over and start, logs to read, or both. */
function OpenedFiles({ importer }: { readonly importer: RaidImport }): ReactNode {
  const view = useSelector(importer, ({ value }) => value.view);
  const { sorted, problems } = useSelector(importer, ({ context }) => context);
  const hasWhole = sorted.whole.length > 0;
  const button = (
    label: string,
    type: 'add' | 'showLogs' | 'showRaid' | 'showParts',
  ): ReactNode => <Button onPress={() => importer.send({ type })}>{label}</Button>;
  if (view === 'logs') {
    return (
      <>
        {(hasWhole || hasParts(sorted)) && (
          <ButtonRow>{button('Back to the raid', 'showRaid')}</ButtonRow>
        )}
        <LogReport files={sorted.log} />
      </>
    );
  }
  const Files = view === 'whole' ? WholeRaid : ScenarioFiles;
  return (
    <Files importer={importer}>
      <Problems kind="faults" problems={problems} />
      <ButtonRow>
        {button('Add or replace files', 'add')}
        {view === 'whole' && hasParts(sorted) && button('Use the separate files', 'showParts')}
        {view === 'parts' && hasWhole && button('Use the YAML file', 'showRaid')}
        {sorted.log.length > 0 && button('Read the log', 'showLogs')}
      </ButtonRow>
    </Files>
  );
}

export function Opened(): ReactNode {
  const importer = useApp(({ context }) => context.importer as RaidImport | undefined);
  return importer && <OpenedFiles importer={importer} />;
}
