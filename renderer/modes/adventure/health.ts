/** Low health looks low. */
export function toneOf(health: number, full: number): 'good' | 'bad' {
  return 3 * health > full ? 'good' : 'bad';
}
