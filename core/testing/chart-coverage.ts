import { getInitialMicrosteps, getMicrosteps } from 'xstate';
import { activeStates, resumeChart } from '../game/chart-states';
import type { Game } from '../game/game';
import { replay } from '../game/history';

const descendants = (node) =>
  Object.values(node.states).flatMap((child) => [child, ...descendants(child)]);

/** The states of a ruleset's chart, passing ones too, or of one part of it, that none of these games went through. */
export function unreachedStates(games: Game[], part?: string) {
  const { rules } = games[0];
  const root = part ? rules.chart.getStateNodeById(part) : rules.chart.root;
  const unreached = new Set(descendants(root).map(({ id }) => id));
  const strike = (microsteps) =>
    microsteps.forEach(([snapshot]) =>
      activeStates(snapshot).forEach(({ id }) => unreached.delete(id)),
    );
  for (const game of games) {
    const { setup } = game;
    strike(
      getInitialMicrosteps(rules.chart, { setup, position: rules.begin(setup), happened: [] }),
    );
    for (const { position, cursor } of replay(game)) {
      if (cursor === game.cursor) break;
      const snapshot = resumeChart(rules.chart, setup, position);
      strike(getMicrosteps(rules.chart, snapshot, rules.toEvent(game.moves[cursor])));
    }
  }
  return [...unreached];
}
