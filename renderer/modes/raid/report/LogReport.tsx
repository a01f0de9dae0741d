import { useMemo, useState, type ComponentProps, type ReactNode } from 'react';
import type { SourceFile } from '../../../../core/content/source';
import {
  leastBossCount,
  likelyBosses,
  standardStartHp,
} from '../../../../core/modes/raid/log/series';
import { CountField } from '../../../ui/CountField';
import { SwitchField } from '../../../ui/fields';
import { SelectField } from '../../../ui/SelectField';
import styles from '../files/files.module.css';
import { Report } from './Report';
import { Summed } from './Summed';

type LogProps = Omit<ComponentProps<typeof Report>, 'startHp'>;

const ASSUMPTION =
  'A log holds no starting health. This report assumes 500 for a boss and 100 for a member.';

function AssumedReport(props: LogProps): ReactNode {
  const { log } = props.battle;
  const [bossCount, setBossCount] = useState(() => leastBossCount(log));
  return (
    <>
      <div className={styles.scenario}>
        <CountField
          label="Bosses in this log"
          min={1}
          max={Math.max(1, log.names.length)}
          value={bossCount}
          onChange={setBossCount}
        />
        <p>{ASSUMPTION}</p>
      </div>
      <Report
        {...props}
        startHp={standardStartHp(log.names.map((_name, seat) => seat < bossCount))}
      />
    </>
  );
}

/** For a log whose bosses may be anywhere in its order. */
function ReorderedReport(props: LogProps): ReactNode {
  const { log } = props.battle;
  const [areBosses, setAreBosses] = useState(() => likelyBosses(log));
  return (
    <>
      <div role="group" aria-label="Bosses in this log" className={styles.scenario}>
        {log.names.map((name, seat) => (
          <SwitchField
            key={seat}
            label={`${name} is a boss`}
            value={areBosses[seat] ?? false}
            onChange={(isBoss) => setAreBosses(areBosses.with(seat, isBoss))}
          />
        ))}
        <p>{ASSUMPTION}</p>
      </div>
      <Report {...props} startHp={standardStartHp(areBosses)} />
    </>
  );
}

/** The report of a log from a file. */
export function LogReport({ files }: { readonly files: readonly SourceFile[] }): ReactNode {
  const [index, setIndex] = useState(0);
  const file = files[index];
  const source = useMemo(() => file && { file }, [file]);
  const rivals = files
    .map((other, place) => ({
      id: String(place),
      label: other.name,
      load: () => Promise.resolve({ file: other }),
    }))
    .toSpliced(index, 1);
  const options = files.map(({ name }, value) => ({ value, label: name }));
  return (
    <>
      {files.length > 1 ? (
        <SelectField label="Battle log" options={options} value={index} onChange={setIndex} />
      ) : (
        <h3>Battle report: {file?.name}</h3>
      )}
      {source && (
        <Summed source={source}>
          {(battle) => {
            const Shown = battle.isOrderInDoubt ? ReorderedReport : AssumedReport;
            return <Shown key={index} source={source} battle={battle} rivals={rivals} />;
          }}
        </Summed>
      )}
    </>
  );
}
