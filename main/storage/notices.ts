import { counted } from '../../core/game/words';

const MOST_AT_ONCE = 4;

/** What the store has to tell the player. */
export class Notices {
  readonly #send: (text: string) => void;
  #gathered?: string[];

  constructor(send: (text: string) => void) {
    this.#send = send;
  }

  readonly tell = (text: string): void => {
    if (this.#gathered) this.#gathered.push(text);
    else this.#send(text);
  };

  /** For work on every file, which could otherwise bury the window in notices. */
  gather<Result>(work: () => Result): Result {
    const gathered: string[] = (this.#gathered = []);
    try {
      return work();
    } finally {
      this.#gathered = undefined;
      const rest = gathered.length > MOST_AT_ONCE ? gathered.splice(MOST_AT_ONCE - 1) : [];
      gathered.forEach(this.tell);
      if (rest.length > 0) {
        this.tell(`${counted(rest.length, 'more file')} needed such care. None was erased.`);
      }
    }
  }
}
