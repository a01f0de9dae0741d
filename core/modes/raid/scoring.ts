import { fingerprint } from '../../content/fingerprint';
import type { Score, Variant } from '../../game/scoring';
import { capitalised, counted, figure } from '../../game/words';
import { builtInScenario } from './content/scenarios';
import type { Position, RaidSetup } from './position';
import { rosterOf } from './roster';
import { totalHp } from './rules';
import type { Scenario } from './scenario';

const ENDING_TITLES: Partial<Record<Position['phase'], string>> = {
  victory: 'Victory',
  defeat: 'Defeat',
  stalemate: 'Stalemate',
  withdrawn: 'You withdrew',
};

export function endingTitle({ phase }: Position): string | undefined {
  return ENDING_TITLES[phase];
}

function bossesLeft({ battle }: Position, content: Scenario): string {
  const { bosses } = rosterOf(content);
  return `${bosses.length > 1 ? 'bosses' : 'boss'} on ${figure(totalHp(battle, bosses))} HP`;
}

export function describe(position: Position, { content }: RaidSetup): string {
  const hasFought = position.phase !== 'briefing' && position.phase !== 'withdrawn';
  return hasFought
    ? `${content.title}, turn ${position.turn}, ${bossesLeft(position, content)}`
    : `${content.title}, before the battle`;
}

export function score(position: Position, { content }: RaidSetup): Score | undefined {
  const { phase, turn, battle } = position;
  const { party, bosses } = rosterOf(content);
  if (phase === 'victory') {
    const left = totalHp(battle, party);
    const label = `${counted(turn + 1, 'turn')}, ${figure(left)} HP left`;
    return { rank: [1, -(turn + 1), left], label };
  }
  if (phase !== 'defeat' && phase !== 'stalemate') return undefined;
  const label = capitalised(bossesLeft(position, content));
  return { rank: [0, -totalHp(battle, bosses)], label };
}

/** Only what decides the battle: another story or player script competes in the same table. */
function challengeOf(scenario: Scenario): string {
  const { fighters, bossScript } = rosterOf(scenario);
  return fingerprint([
    fighters.map((one) => [
      ...[one.name, one.isBoss, one.maxHp, one.startHp, one.startMana],
      ...[one.attack, one.defense, one.heal, one.multiAttack],
    ]),
    bossScript.map(({ actor, verb, whom }) => [actor, verb, whom]),
  ]);
}

export function variant({ options, content }: RaidSetup): Variant {
  const key = challengeOf(content);
  const builtIn = builtInScenario(options.scenario);
  return key === challengeOf(builtIn)
    ? { key: options.scenario, label: builtIn.title }
    : { key, label: `${content.title}, your party of ${content.party.length}` };
}
