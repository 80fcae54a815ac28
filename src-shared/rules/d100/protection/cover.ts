import { isKeyOf, keysOf } from '../../../lists'
import { say } from '../../../locales/message'
import type { Context, Option } from '../../fight/context'
import { coverExtent, coverFrom, coverOf, coverOnMap, setCover } from '../../space/cover'
import type { Shelter } from '../../space/map/measure'
import { recall, type Default } from '../../space/positions'
import type { Hit } from '../attack/hit/damage'
import type { Strike } from '../attack/strike'
import { bodyOf } from '../bodies/body'
import { LOCATIONS, type Location } from '../creature'
import type { Fighter } from '../game'

const rule = 'd100.cover-damage'

const HIDES: Record<'legs' | 'body' | 'all', readonly Location[]> = {
  legs: ['rightLeg', 'leftLeg'],
  body: ['rightLeg', 'leftLeg', 'body'],
  all: LOCATIONS,
}
const EXTENTS = keysOf(HIDES).map((value) => ({ value, text: say(`cover.${value}`) }))

export const USUAL_COVER: Option[] = (['0', '4', '8', '12', '16', '32'] as const).map((value) => ({
  value,
  text: say(`cover-kind.${value}`),
}))
export const SANDBAGS = 8

const KIND = { name: 'cover-kind', rule, text: say('ruling.cover') } as const
const ARMOUR = { name: 'cover', rule, text: say('attack.cover'), min: 0, max: 99 } as const

/** Asks for the cover's armour, as a preset and as a number. */
function chooseArmour(present: number, rare: boolean, ctx: Context): number {
  if (ctx.isSilent) return present
  const initial = String(present)
  const options = USUAL_COVER.some(({ value }) => value === initial)
    ? USUAL_COVER
    : [...USUAL_COVER, { value: initial, text: say('cover.tag', { n: present }) }]
  const preset = Number(ctx.one({ ...KIND, initial, options, rare }))
  // The number has an id for each preset, so that picking one replaces what was typed.
  const here = preset === present ? ctx : ctx.at(preset)
  return here.number({ ...ARMOUR, initial: preset, rare: rare && preset === 0, inline: true })
}

function chooseExtent(known: Default<'body'>, ctx: Context): keyof typeof HIDES {
  return ctx.one({ name: 'hides', text: '', options: EXTENTS, ...known })
}

function rememberedCover(attacker: Fighter, target: Fighter, melee = false): Shelter {
  const { memory } = coverFrom(attacker, target, 0, melee)
  return { value: Number(recall(memory) ?? 0), memory }
}

export function chooseCover(
  attacker: Fighter,
  target: Fighter,
  ctx: Context,
  melee = false,
): Strike['cover'] {
  const mapped = coverOnMap(attacker, target, melee)
  const { value: present, memory: kept } = mapped ?? rememberedCover(attacker, target, melee)
  const armour = chooseArmour(present, present === 0, ctx)
  // What is typed overrules a map for this action alone.
  const memory = mapped && armour !== present ? undefined : kept
  if (memory && armour !== present) memory.store[memory.key] = armour
  return armour > 0 ? { armour, hides: HIDES[chooseExtent(coverExtent(target), ctx)], memory } : undefined
}

/** The cover that a target has taken, for a shot whose card does not ask about that target. */
export function knownCover(attacker: Fighter, target: Fighter): Strike['cover'] {
  const { value: armour, memory } = coverOnMap(attacker, target) ?? rememberedCover(attacker, target)
  if (armour === 0) return undefined
  const extent = coverExtent(target)
  const given = String(recall(extent.memory))
  return { armour, hides: HIDES[isKeyOf(HIDES, given) ? given : extent.initial], memory }
}

/** Its default puts those in the open behind sandbags, and brings those in cover out of it. */
export function takeCover(subjects: Fighter[], ctx: Context): void {
  const cover = chooseArmour(subjects.some((each) => coverOf(each) === 0) ? SANDBAGS : 0, false, ctx)
  const hides = cover > 0 ? chooseExtent({ initial: 'body', memory: undefined }, ctx) : 'body'
  for (const each of subjects) {
    setCover(each, { cover, hides })
    ctx.report(rule, say('status.gains', { who: each.name, what: say('cover.tag', { n: cover }) }), 'plain')
  }
}

/** Lowers the cover's armour by 1, if the hit fell on it and its damage before any soak was more than that. */
export function wearCover({ strike: { target, cover }, location }: Hit, rolled: number, ctx: Context): void {
  if (!cover?.armour || rolled <= cover.armour || !bodyOf(target).isCovered(cover.hides, location)) return
  // All of an action's strikes on one target share this object, so its later hits meet the worn cover too.
  cover.armour -= 1
  if (cover.memory) cover.memory.store[cover.memory.key] = cover.armour
  ctx.tell(rule, say('attack.cover-worn', { n: cover.armour }))
}
