import { refused, type Loaded } from '../../content/source';
import { folded } from '../../game/words';
import { challengeOf } from './challenge';
import { nameFault, type BossScriptLine, type Member, type Scenario } from './scenario';

/** A member in the party builder. */
export interface Recruit extends Member {
  /** The name that the scenario's scripts know them by; a newcomer has none. */
  readonly scriptName?: string;
}

export function recruitsOf({ party }: Scenario): Recruit[] {
  return party.map((member) => ({ ...member, scriptName: member.name }));
}

/** A Rogue with a name that nobody has. */
export function newRecruit(recruits: readonly Recruit[], { bosses }: Scenario): Recruit {
  const taken = new Set([...recruits, ...bosses].map(({ name }) => folded(name)));
  let number = recruits.length + 1;
  while (taken.has(`recruit ${number}`)) number++;
  return { className: 'Rogue', name: `Recruit ${number}`, attack: 20, defense: 0, heal: 0 };
}

export function recruitFault(
  recruit: Recruit,
  recruits: readonly Recruit[],
  { bosses }: Scenario,
): string | undefined {
  const name = recruit.name.trim();
  const fault = nameFault(name);
  if (fault) return `The name ${fault}`;
  const namesakes = [...bosses, ...recruits].filter((other) => folded(other.name) === folded(name));
  return namesakes.length > 1 ? `Two characters are called "${name}".` : undefined;
}

/** The scenario with another party. Scripts follow a renamed member, and let go of one who left. */
export function withParty(scenario: Scenario, recruits: readonly Recruit[]): Loaded<Scenario> {
  const file = 'The party';
  const faults = new Set(recruits.flatMap((one) => recruitFault(one, recruits, scenario) ?? []));
  if (faults.size > 0) return refused(...Array.from(faults, (message) => ({ file, message })));

  const kept = ['all', 'target', ...scenario.bosses.map(({ name }) => name)];
  const names = new Map(kept.map((name) => [name, name]));
  for (const { scriptName, name } of recruits) if (scriptName) names.set(scriptName, name.trim());
  const departed = new Set<string>();
  const unwatched = new Set<string>();
  const recast = (script: readonly BossScriptLine[]): BossScriptLine[] =>
    script.flatMap((line) => {
      const { whom, when } = line;
      const actor = names.get(line.actor);
      const hpOf = when?.hpOf && names.get(when.hpOf);
      if (when?.hpOf && !hpOf) unwatched.add(when.hpOf);
      if (!actor || (when?.hpOf && !hpOf)) return [];
      if (!names.has(whom)) departed.add(whom);
      const renamed = { actor, whom: names.get(whom) ?? 'target' };
      return [{ ...line, ...renamed, ...(hpOf && { when: { ...when, hpOf } }) }];
    });
  const { par, ...rest } = scenario;
  const party = recruits.map(({ className, name, attack, defense, heal, hp, mana, image }) => ({
    ...{ className, name: name.trim(), attack, defense, heal },
    ...(hp !== undefined && { hp }),
    ...(mana !== undefined && { mana }),
    ...(image !== undefined && { image }),
  }));
  const content = {
    ...rest,
    party,
    bossScript: recast(scenario.bossScript),
    ...(scenario.playerScript && { playerScript: recast(scenario.playerScript) }),
  };
  const warnings = [
    ...Array.from(
      departed,
      (name) => `${name} has left, so script lines that named them now say "target".`,
    ),
    ...Array.from(
      unwatched,
      (name) => `${name} has left, and so have the script lines that watched their health.`,
    ),
  ].map((message) => ({ file, message }));
  const keepsPar = par && challengeOf(content) === challengeOf(scenario);
  return { ok: true, content: { ...content, ...(keepsPar && { par }) }, warnings };
}
