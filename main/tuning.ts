import { app } from 'electron';
import { availableParallelism } from 'node:os';

function addTo(name: string, value: string, separator = ','): void {
  const given = app.commandLine.getSwitchValue(name);
  app.commandLine.appendSwitch(name, given ? given + separator + value : value);
}

/** Must run before the app is ready. */
export function tuneChromium(): void {
  // A few short sounds, and a network that is never used, need no processes of their own.
  addTo('disable-features', 'AudioServiceOutOfProcess');
  addTo('enable-features', 'NetworkServiceInProcess2');
  // The page's heap is small, so V8 would otherwise let old screens pile up before collecting them.
  addTo('js-flags', '--optimize-for-size', ' ');
  // Chromium paints on half the cores. Where there are only two, both draw the first frame sooner.
  if (availableParallelism() < 4) app.commandLine.appendSwitch('num-raster-threads', '2');
}
