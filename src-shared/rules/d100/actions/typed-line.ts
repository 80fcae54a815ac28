import { say } from '../../../locales/message'
import { Refusal } from '../../../refusal'
import { meaningOf, unknownWord, type TypedLine, type Choices } from '../../fight/actions/typed-line'
import { isVehicle } from '../../vehicles/aboard'
import type { Fighter } from '../game'
import { hasPart } from '../vehicles/location'
import { isSecondFamily } from '../vehicles/status'

/** As the books abbreviate them: X is Explosive. */
const TYPES = {
  energy: ['e', 'en*', 'э', 'эн*'],
  explosive: ['x', 'ex*', 'в', 'вз*'],
  impact: ['i', 'imp*', 'у', 'уд*'],
  rending: ['r', 'rend*', 'р', 'реж*'],
}
const LOCATIONS = {
  head: ['h', 'head', 'г', 'гол*'],
  body: ['b', 'body', 'torso', 'chest', 'т', 'торс', 'тело', 'корп*', 'груд*'],
  rightArm: ['ra', 'пр'],
  leftArm: ['la', 'лр'],
  rightLeg: ['rl', 'пн'],
  leftLeg: ['ll', 'лн'],
}
const LIMBS = { Arm: ['arm', 'hand', 'рук*'], Leg: ['leg', 'foot', 'ног*'] }
const HANDS = { right: ['right', 'прав*'], left: ['left', 'лев*'] }
const FACINGS = {
  front: ['f', 'front', 'лоб', 'пере*', 'спер*'],
  side: ['s', 'side', 'борт*', 'бок', 'сбоку'],
  rear: ['rear', 'back', 'корм*', 'зад*', 'сзади'],
}
const VEHICLE_PARTS = {
  hull: ['hull', 'корп*'],
  motive: ['motive', 'track*', 'wheel*', 'ход*'],
  weapon: ['weapon', 'gun', 'оруж*', 'оруд*'],
  turret: ['turret', 'баш*'],
}
const NUMBERS = { penetration: ['p', 'pen*', 'ap', 'п', 'пр', 'проб*', 'бб', 'бр*', 'пен'] }

function partNamed(word: string, vehicle: Fighter): string | undefined {
  const part = meaningOf(word, VEHICLE_PARTS)
  return part && isSecondFamily(vehicle) && hasPart(vehicle, part) ? part : undefined
}

/** Turns a typed line into answers for the damage or healing card. */
export function choicesForLine({ kind, amount, words }: TypedLine, subjects: Fighter[] = []): Choices {
  const [extra] = words
  if (kind === 'heal' && extra) throw unknownWord(extra)
  const said: Choices = {}
  const vehicle = subjects.find(isVehicle)
  const hasFlesh = !vehicle || !subjects.every(isVehicle)
  for (const each of words) {
    const { word, n } = each
    const isPenetration = kind === 'hit' && n !== undefined && n >= 0 && meaningOf(word, NUMBERS)
    const [found] = Object.entries({
      type: meaningOf(word, TYPES),
      ...(hasFlesh && {
        location: meaningOf(word, LOCATIONS),
        limb: meaningOf(word, LIMBS),
        hand: meaningOf(word, HANDS),
      }),
      ...(vehicle && { facing: meaningOf(word, FACINGS), part: partNamed(word, vehicle) }),
    }).flatMap(([what, value]) => (value && n === undefined ? [[what, value] as const] : []))
    const [what, value] = isPenetration ? (['penetration', n] as const) : (found ?? [])
    if (!what || value === undefined || what in said) throw unknownWord(each)
    said[what] = value
  }

  const { limb, hand, ...choices } = said
  // Armour can differ between left and right, so the side is never guessed.
  if (Boolean(limb) !== Boolean(hand) || (limb && choices.location)) throw new Refusal(say('call.which-limb'))
  return { amount, soaked: kind === 'hit', ...choices, ...(limb && { location: `${hand}${limb}` }) }
}
