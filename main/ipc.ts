import { ipcMain, type WebContents } from 'electron';
import {
  requestSchemas,
  type Answer,
  type Channel,
  type HostEvent,
  type Request,
  type WireName,
} from '../core/bridge';
import { checked } from '../core/game/saves/stored';
import { pageUrl } from './window/protocol';

const ASK: WireName = 'emberhall:ask';
const EVENT: WireName = 'emberhall:event';

export type Handlers = {
  [Name in Channel]: (request: Request<Name>) => Answer<Name> | Promise<Answer<Name>>;
};

function isChannel(name: unknown): name is Channel {
  return typeof name === 'string' && Object.hasOwn(requestSchemas, name);
}

/** The one place where messages come in, and where their sender and shape are checked. */
export function answerRequests(page: WebContents, handlers: Handlers): void {
  ipcMain.handle(ASK, ({ sender, senderFrame }, channel: unknown, request: unknown) => {
    if (sender !== page || senderFrame !== page.mainFrame || senderFrame.url !== pageUrl) {
      throw new Error('Only the Emberhall window may ask.');
    }
    if (!isChannel(channel)) throw new Error('There is no such request.');
    const handle = handlers[channel] as (request: unknown) => unknown;
    return handle(checked<unknown>(requestSchemas[channel], request, channel));
  });
}

/** Carries events to the page, and holds them while no page listens: at launch, after a crash. */
export class EventQueue {
  #page?: WebContents;
  readonly #held: HostEvent[] = [];

  get isConnected(): boolean {
    return this.#page !== undefined && !this.#page.isDestroyed();
  }

  readonly send = (event: HostEvent): void => {
    if (this.isConnected) this.#page?.send(EVENT, event);
    else this.#held.push(event);
  };

  connect(page: WebContents): void {
    this.#page = page;
    this.#held.splice(0).forEach(this.send);
  }

  disconnect(): void {
    this.#page = undefined;
  }
}
