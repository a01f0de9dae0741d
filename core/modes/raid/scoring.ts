import { fingerprint } from '../../content/fingerprint';
import type { Outcome, Score, Variant } from '../../game/standing';
import { capitalised, counted, figure } from '../../game/words';
import { builtInScenario } from './content/scenarios';
import type { Position, RaidSetup } from './position';
import { rosterOf } from './roster';
import { totalHp } from './rules';
import type { Scenario } from './scenario';

const OUTCOMES: Record<Position['phase'], Outcome | undefined> = {
  briefing: undefined,
  choosing: undefined,
  victory: { kind: 'won', title: 'Victory' },
  defeat: { kind: 'lost', title: 'Defeat' },
  stalemate: { kind: 'drawn', title: 'Stalemate' },
  withdrawn: { kind: 'drawn', title: 'You withdrew' },
};

export function outcome({ phase }: Position): Outcome | undefined {
  return OUTCOMES[phase];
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
