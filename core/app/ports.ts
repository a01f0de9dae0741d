import type { Bridge } from '../bridge';
import type { Mode } from '../game/mode';
import type { Report } from './app.types';
import type { StartWorker } from './worker/coach-protocol';
import type { WorkshopChart } from './workshop';

/** All that a session needs from outside `core`. */
export interface SessionPorts {
  /** In milliseconds since 1970. */
  readonly now: () => number;
  readonly startWorker: StartWorker;
}

/** All that the app needs from outside `core`. */
export interface Ports extends SessionPorts {
  readonly bridge: Bridge;
  /** Main's answer to `launch`, which the page asks for before the rest of its code has run. */
  readonly launching: Promise<string>;
  /** A UUID. */
  readonly randomId: () => string;
  /** Gives nothing for a mode that this version does not have. */
  readonly loadMode: (id: string) => Promise<Mode | undefined>;
  readonly loadWorkshop: (report: (report: Report) => void) => Promise<WorkshopChart>;
}

/** Stands in a chart's `setup` for what `provide` must supply. */
export function unprovided(): never {
  throw new Error('This chart was started without its ports.');
}

/** An action that `provide` must supply, and that takes these parameters. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- `setup` reads the type
export function effect<Params>(): (args: unknown, params: Params) => void {
  return unprovided;
}
