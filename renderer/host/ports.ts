import type { Ports } from '../../core/app/ports';
import { loadMode } from '../modes/registry';
import { bridge, launching } from './bridge';
import { startWorker } from './worker';

export const ports: Ports = {
  bridge,
  launching,
  loadMode,
  startWorker,
  now: () => Date.now(),
  randomId: () => crypto.randomUUID(),
};
