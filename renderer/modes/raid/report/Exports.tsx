import { useState, type ReactNode } from 'react';
import Scroll from '~icons/game-icons/scroll-unfurled';
import { runJob } from '../../../../core/app/worker/run-job';
import type { BattleSource, LogFormat } from '../../../../core/modes/raid/log/report';
import type { JobState } from '../../../game/use-job';
import { exportFile } from '../../../host/files';
import { startWorker } from '../../../host/worker';
import { Button, ButtonRow } from '../../../ui/Button';
import { Pending } from '../files/Pending';

const EXPORTS = [
  ['JSON log', 'battlelog.txt', 'json'],
  ['CSV', 'battlelog.csv', 'csv'],
  ['.npy', 'battlelog.npy', 'npy'],
] as const;

export function Exports({ source }: { readonly source: BattleSource }): ReactNode {
  const [job, setJob] = useState<JobState<never>>();
  const write = async (name: string, format: LogFormat): Promise<void> => {
    setJob({});
    try {
      const onProgress = (percent: number): void => setJob({ percent });
      const contents = await runJob(startWorker, 'writeBattle', { source, format }, { onProgress });
      setJob(undefined);
      await exportFile(name, contents);
    } catch (error) {
      setJob({ failure: String(error) });
    }
  };
  return (
    <ButtonRow role="group" aria-label="Export">
      {EXPORTS.map(([label, name, format]) => (
        <Button
          key={name}
          icon={Scroll}
          aria-label={`Export ${label}`}
          title={`Export ${label}`}
          unavailable={job !== undefined && job.failure === undefined}
          onPress={() => void write(name, format)}
        >
          {label}
        </Button>
      ))}
      {job && <Pending label="Writing the log" {...job} />}
    </ButtonRow>
  );
}
