import { Command, Option } from 'commander';
import { fingerprint } from '../core/content/fingerprint';
import { setUp } from '../core/game/game';
import { percent } from '../core/game/words';
import { generateWorld } from '../core/modes/adventure/generator/generate';
import { adventure } from '../core/modes/adventure/mode';
import { SIZES, type Size } from '../core/modes/adventure/position';
import { chanceOfGame } from '../core/modes/adventure/review/steady-player';
import { brokenPromises } from '../core/modes/adventure/testing/audit';
import { carefulBot, hastyBot, kindBot, playOut } from '../core/modes/adventure/testing/bots';

const program = new Command('balance:adventure')
  .description(
    'Audits the worlds of seeds 0, 1, 2… at every size, and has three bots play each seed.',
  )
  .option('--seeds <count>', 'how many seeds', '10000')
  .addOption(new Option('--size <size>', 'only this size').choices(SIZES))
  .option('--review', "instead, set the review's chance at the start beside the careful bot's wins")
  .parse();
const options = program.opts<{ seeds: string; size?: Size; review?: true }>();
const seeds = Number(options.seeds);
if (!Number.isInteger(seeds) || seeds < 3) program.error('--seeds takes a whole number above 2.');

const BOTS = { 'careful bot': carefulBot, 'kind bot': kindBot, 'hasty bot': hastyBot };

const allSeeds = Array.from({ length: seeds }, (_, seed) => String(seed));

function audit(size: Size): Record<string, number> {
  const distinct = new Set<string>();
  const faulty = allSeeds.filter((seed) => {
    const world = generateWorld(seed, size);
    distinct.add(fingerprint(world));
    const broken = brokenPromises(world);
    if (broken.length > 0) console.error(`Seed ${seed}, ${size}, breaks: ${broken.join('; ')}`);
    return broken.length > 0;
  });
  if (faulty.length > 0) process.exitCode = 1;
  return { 'distinct worlds': distinct.size, faulty: faulty.length };
}

/** Playing takes far longer than auditing, so the sizes share the seeds out between them. */
function winRates(size: Size): Record<string, string | number> {
  const share = allSeeds.filter((_seed, index) => SIZES[index % SIZES.length] === size);
  const setups = share.map((seed) => setUp(adventure, seed, { size }));
  const rates = Object.entries(BOTS).map(([name, bot]) => {
    const wins = setups.filter((setup) => playOut(bot, setup).position.phase === 'victory');
    return [name, percent(wins.length / setups.length)] as const;
  });
  return { games: setups.length, ...Object.fromEntries(rates) };
}

/** Without a size, The Long Tuesday. */
function calibration(size?: Size): Record<string, string | number> {
  const setups = allSeeds.map((seed) => setUp(adventure, seed, { size }));
  const chances = setups.map((setup) => chanceOfGame(setup.content, adventure.begin(setup)));
  const wins = setups.filter((setup) => playOut(carefulBot, setup).position.phase === 'victory');
  return {
    games: seeds,
    "steady player's chance": percent(chances.reduce((sum, chance) => sum + chance) / seeds),
    'careful bot wins': percent(wins.length / seeds),
  };
}

if (options.review && !options.size) console.table({ 'The Long Tuesday': calibration() });
for (const size of options.size ? [options.size] : SIZES) {
  console.table({
    [size]: options.review ? calibration(size) : { ...audit(size), ...winRates(size) },
  });
}
