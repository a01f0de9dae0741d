// Plays through the real store until it is killed, reporting each move and each acknowledgement.
import { writeSync } from 'node:fs';
import { toSave } from '../../../core/game/saves/restore';
import { tiles } from '../../../core/modes/2048/mode';
import { start, wander } from '../../../core/testing/play';
import { Store } from '../store';

const [folder, id] = process.argv.slice(2);
const store = new Store(folder, () => undefined);
const report = (what, cursor) => writeSync(1, `${what} ${cursor} ${Date.now()}\n`);

let game = start(tiles, { id, seed: id, options: { size: 6 } });
setInterval(() => {
  game = wander(game, 1, String(game.cursor));
  const { cursor } = game;
  report('played', cursor);
  void store
    .saveGame(JSON.stringify(toSave(game)))
    .then((saved) => saved && report('saved', cursor));
}, 2);
