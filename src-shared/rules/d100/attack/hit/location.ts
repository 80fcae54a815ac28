import type { Location } from '../../creature'
import type { BodySide } from '../../state'

type Part = 'head' | 'arm' | 'body' | 'leg'

/** The highest result of each location. */
export const LOCATION_ROLLS: readonly (readonly [number, Location])[] = [
  [10, 'head'],
  [20, 'rightArm'],
  [30, 'leftArm'],
  [70, 'body'],
  [85, 'rightLeg'],
  [100, 'leftLeg'],
]

/** Hits 2, 3, 4, 5 and all later ones, by where the first landed. */
const LATER_HITS: Record<Part, Part[]> = {
  head: ['head', 'arm', 'body', 'arm', 'body'],
  arm: ['arm', 'body', 'head', 'body', 'arm'],
  body: ['body', 'arm', 'head', 'arm', 'body'],
  leg: ['leg', 'body', 'arm', 'head', 'body'],
}

export function locationAt(result: number): Location {
  return LOCATION_ROLLS.find(([highest]) => result <= highest)?.[1] ?? 'body'
}

export function swapDigits(roll: number): number {
  return (roll % 10) * 10 + (Math.floor(roll / 10) % 10) || 100
}

/** The hit location, read from the attack roll with its digits swapped. */
export function locationOfRoll(roll: number): Location {
  return locationAt(swapDigits(roll))
}

export function partOf(location: Location): Part {
  if (location === 'head' || location === 'body') return location
  return location.endsWith('Arm') ? 'arm' : 'leg'
}

export function sideOf(location: Location): BodySide | undefined {
  if (location === 'head' || location === 'body') return undefined
  return location.startsWith('left') ? 'left' : 'right'
}

export function locationOfHit(first: Location, hit: number): Location {
  const part = hit > 1 && LATER_HITS[partOf(first)][Math.min(hit, 6) - 2]
  if (!part) return first
  if (part === 'head' || part === 'body') return part
  return `${sideOf(first) ?? 'right'}${part === 'arm' ? 'Arm' : 'Leg'}`
}
