import { useMemo, useState, type ReactNode } from 'react';
import { refused, type Loaded, type SourceFile } from '../../../core/content/source';
import { capitalised } from '../../../core/game/words';
import { plain } from '../../../core/messages/grammar';
import { noticesAbout } from '../../../core/modes/raid/classes';
import type { BossOrder } from '../../../core/modes/raid/files/characters';
import {
  loadChosen,
  ROLE_NAMES,
  ROLES,
  sortFiles,
  suggestFiles,
  type Role,
  type SortedFiles,
} from '../../../core/modes/raid/files/sort';
import type { Scenario } from '../../../core/modes/raid/scenario';
import { useJob } from '../../game/use-job';
import { Button, ButtonRow } from '../../ui/Button';
import { ChoiceField, type Option } from '../../ui/fields';
import { Problems } from '../../ui/Problems';
import { SelectField } from '../../ui/SelectField';
import { LogReport } from './report/LogReport';
import { Muster } from './Muster';
import styles from './NewGame.module.css';
import { Pending } from './Pending';
import { RoleQuestions, type Answers } from './RoleQuestions';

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
  readonly sorted: SortedFiles;
  /** What is asked or said about the files that have no role. */
  readonly questions: ReactNode;
  readonly children: ReactNode;
}

function ScenarioFiles({ sorted, questions, children }: FilesProps): ReactNode {
  const [picked, setPicked] = useState<Partial<Record<Role, SourceFile | null>>>({});
  const [order, setOrder] = useState<BossOrder>('heal-first');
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
        onChange={(index) => setPicked({ ...picked, [role]: files[index] ?? null })}
      />
    );
  };
  return (
    <Muster scenario={scenario} bossOrder={order}>
      <div className={styles.roles}>
        {ROLES.filter((role) => sorted[role].length > 0).map(picker)}
      </div>
      {questions}
      <Verdict loaded={loaded} />
      {scenario?.bosses.some(({ heal, defense }) => heal !== defense) && (
        <ChoiceField label="Boss order" options={BOSS_ORDERS} value={order} onChange={setOrder} />
      )}
      {children}
    </Muster>
  );
}

function WholeRaid({ sorted, children }: Omit<FilesProps, 'questions'>): ReactNode {
  const [index, setIndex] = useState(0);
  const file = sorted.whole[index];
  const { result, failure } = useJob(
    'readContent',
    useMemo(() => (file ? [file] : []), [file]),
  );
  const loaded =
    result &&
    ('loaded' in result ? (result.loaded as Loaded<Scenario>) : refused(...result.problems));
  const options = sorted.whole.map(({ name }, value) => ({ value, label: name }));
  return (
    <Muster scenario={loaded?.ok ? loaded.content : undefined}>
      <SelectField label="Raid file" options={options} value={index} onChange={setIndex} />
      {loaded ? (
        <Verdict loaded={loaded} />
      ) : (
        <Pending label="Checking the raid" failure={failure} />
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
  const [wantsParts, setWantsParts] = useState(false);
  const [answers, setAnswers] = useState<Answers>(new Map());
  const sorted = useMemo(() => sortFiles(files, answers), [files, answers]);
  const hasParts = [...ROLES, 'doubtful' as const].some((role) => sorted[role].length > 0);
  const hasWhole = sorted.whole.length > 0;
  const hasRaid = hasParts || hasWhole;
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
  const buttons = (
    <ButtonRow>
      {children}
      {hasWhole && hasParts && (
        <Button onPress={() => setWantsParts(!wantsParts)}>
          {wantsParts ? 'Use the YAML file' : 'Use the separate files'}
        </Button>
      )}
      {sorted.log.length > 0 && <Button onPress={() => setWantsLogs(true)}>Read the log</Button>}
    </ButtonRow>
  );
  if (hasWhole && !wantsParts) return <WholeRaid sorted={sorted}>{buttons}</WholeRaid>;
  const questions = (
    <RoleQuestions files={files} sorted={sorted} answers={answers} onChange={setAnswers} />
  );
  return (
    <ScenarioFiles sorted={sorted} questions={questions}>
      {buttons}
    </ScenarioFiles>
  );
}
