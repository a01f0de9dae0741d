import type { Host } from '../core/app/errands/storage';
import type { WorkshopChart } from '../core/app/workshop';
import type * as Workshop from './workshop/Workshop';

let loaded: typeof Workshop | undefined;

export async function loadWorkshop(host: Host): Promise<WorkshopChart> {
  loaded ??= await import('./workshop/Workshop');
  return loaded.prepare(host);
}

/** The chart loads the workshop before it enters the state that shows it. */
export function workshopScreen(): typeof Workshop.Workshop {
  if (!loaded) throw new Error('The workshop has not loaded.');
  return loaded.Workshop;
}
