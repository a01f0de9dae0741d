import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const game = spawn('emberhall play 2048 --json --seed 1', { shell: true });
const FAVOURITES = ['k', 'l', 'd', 'r', 'u'];

for await (const line of createInterface({ input: game.stdout })) {
  const { offers, outcome, score, view } = JSON.parse(line);
  const move = FAVOURITES.find((wanted) => offers.some((offer) => offer.move === wanted));
  if (move) game.stdin.write(`${move}\n`);
  else console.log(`${outcome}: ${score}, top tile ${Math.max(...view.board.flat())}`);
}
