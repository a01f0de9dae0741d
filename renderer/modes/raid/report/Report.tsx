import { useMemo, useState, type ReactNode } from 'react';
import type { Problem } from '../../../../core/content/source';
import type { BattleSource, BattleSums } from '../../../../core/modes/raid/log/report';
import { chooseFiles } from '../../../host/files';
import { ChoiceField } from '../../../ui/fields';
import { Problems } from '../../../ui/Problems';
import { SelectField } from '../../../ui/SelectField';
import { charactersOf, type Rival } from './battles';
import { Exports } from './Exports';
import { Plots } from './Plots';
import styles from './Report.module.css';
import { Summed } from './Summed';
import { Sums } from './Sums';

const EVERYONE = -1;
const ALONE = 'alone';
const ANY_FILE = 'any file';
const CHOSEN_FILE = 'chosen file';
const VIEWS = ['Plots', 'Table'] as const;

interface ReportProps {
  readonly source: BattleSource;
  readonly battle: BattleSums;
  readonly startHp: readonly number[];
  readonly rivals: readonly Rival[];
}

interface FiguresProps extends Pick<ReportProps, 'battle' | 'startHp'> {
  readonly view: (typeof VIEWS)[number];
  /** A seat in this battle. */
  readonly whom: number;
  readonly other?: BattleSums;
  readonly otherLabel?: string;
}

function Figures({ battle, startHp, view, whom, other, otherLabel }: FiguresProps): ReactNode {
  const everyone = useMemo(() => charactersOf(battle, startHp, other), [battle, startHp, other]);
  const cast = everyone.filter((_, seat) => whom === EVERYONE || seat === whom);
  if (view === 'Table') return <Sums key={whom} cast={cast} />;
  const note = otherLabel && `Lines are this battle, and faint bands the other: ${otherLabel}`;
  return (
    <>
      {note && <p className={styles.note}>{note}</p>}
      <Plots cast={cast} turns={battle.log.turns.length} note={note} />
    </>
  );
}

export function Report({ source, battle, startHp, rivals }: ReportProps): ReactNode {
  const [view, setView] = useState<(typeof VIEWS)[number]>('Plots');
  const [whom, setWhom] = useState(EVERYONE);
  const [laid, setLaid] = useState<{ id: string; label: string; source: BattleSource }>();
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const { names, turns } = battle.log;
  if (turns.length === 0 || names.length === 0) {
    return (
      <p>No turn has been fought yet. Each one adds everyone’s health, blows and heals here.</p>
    );
  }

  const layFile = async (): Promise<void> => {
    const {
      files: [file],
      problems: found,
    } = await chooseFiles('files');
    setProblems(found);
    if (file) setLaid({ id: CHOSEN_FILE, label: file.name, source: { file } });
  };
  const lay = async (id: string): Promise<void> => {
    if (id === ANY_FILE) return layFile();
    const rival = rivals.find((candidate) => candidate.id === id);
    const loaded = await rival?.load();
    setProblems([]);
    setLaid(rival && loaded && { ...rival, source: loaded });
  };
  const overlays = [
    { id: ALONE, label: 'No other battle' },
    ...rivals,
    ...(laid?.id === CHOSEN_FILE ? [laid] : []),
    { id: ANY_FILE, label: 'A log from a file…' },
  ];
  const shown = { battle, startHp, view, whom };
  return (
    <>
      <div className={styles.controls}>
        <ChoiceField
          label="View"
          options={VIEWS.map((value) => ({ value, label: value }))}
          value={view}
          onChange={setView}
        />
        <SelectField
          label="Character"
          options={[
            { value: EVERYONE, label: 'Everyone' },
            ...names.map((name, value) => ({ value, label: name || '(no name)' })),
          ]}
          value={whom}
          onChange={setWhom}
        />
        <SelectField
          label="Compare with"
          options={overlays.map(({ id, label }) => ({ value: id, label }))}
          value={laid?.id ?? ALONE}
          onChange={(id) => void lay(id)}
        />
        <Exports source={source} />
      </div>
      <Problems kind="faults" problems={problems} />
      {laid ? (
        <Summed source={laid.source}>
          {(other) => <Figures {...shown} other={other} otherLabel={laid.label} />}
        </Summed>
      ) : (
        <Figures {...shown} />
      )}
    </>
  );
}
