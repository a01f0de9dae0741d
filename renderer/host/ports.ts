import type { Ports } from '../../core/app/ports';
import { loadMode } from '../modes/registry';
import { loadWorkshop } from '../workshop-loader';
import { bridge, launching } from './bridge';
import { startWorker } from './worker';

export const ports: Ports = {
  bridge,
  launching,
  loadMode,
  loadWorkshop: (report) => loadWorkshop({ ...ports, report }),
  startWorker,
  now: () => Date.now(),
  randomId: () => crypto.randomUUID(),
};
