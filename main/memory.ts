import { app } from 'electron';

function addTo(name: string, value: string, separator = ','): void {
  const given = app.commandLine.getSwitchValue(name);
  app.commandLine.appendSwitch(name, given ? given + separator + value : value);
}

/** Must run before the app is ready. */
export function spareMemory(): void {
  // A few short sounds, and a network that is never used, need no processes of their own.
  addTo('disable-features', 'AudioServiceOutOfProcess');
  addTo('enable-features', 'NetworkServiceInProcess2');
  // The page's heap is small, so V8 would otherwise let old screens pile up before collecting them.
  addTo('js-flags', '--optimize-for-size', ' ');
}
