import Alea from 'alea'

/** A die's face depends on the seed and its own id alone, so typing over one die never moves another. */
export function seededFace(seed: string, id: string, sides: number): number {
  return 1 + Math.floor(Alea(seed, id)() * sides)
}
