import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import type { Bridge, HostEvent, WireName } from '../core/bridge';

const ASK: WireName = 'emberhall:ask';
const EVENT: WireName = 'emberhall:event';

const bridge: Bridge = {
  ask: (channel, request) => ipcRenderer.invoke(ASK, channel, request),
  listen(listener) {
    const relay = (_source: IpcRendererEvent, event: HostEvent): void => listener(event);
    ipcRenderer.on(EVENT, relay);
    return () => void ipcRenderer.off(EVENT, relay);
  },
};

contextBridge.exposeInMainWorld('emberhall', bridge);
