import { app } from 'electron';

function addTo(name: string, value: string): void {
  const given = app.commandLine.getSwitchValue(name);
  app.commandLine.appendSwitch(name, given ? `${given},${value}` : value);
}

/** Must run before the app is ready. */
export function tuneChromium(): void {
  // Windows would otherwise search the network for a proxy, though the app asks for nothing there.
  app.commandLine.appendSwitch('no-proxy-server');
  // A network service that is never used needs no process of its own, which would take 74 MB.
  addTo('enable-features', 'NetworkServiceInProcess2');
}
