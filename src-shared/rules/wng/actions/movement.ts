import { keysOf } from '../../../lists'
import { say, type IdsOf } from '../../../locales/message'
import { activate } from '../../abilities/activate'
import { effectsIn } from '../../abilities/in-force'
import { term, type Context } from '../../fight/context'
import { chooseSome } from '../../fight/fighter'
import { enemiesOf } from '../../fight/sides'
import { forTurns } from '../../fight/timer'
import { askToLeaveCover } from '../../space/cover'
import { engagedWith, setEngaged } from '../../space/engagement'
import { checkPace, type Journey } from '../../space/figures'
import type { Route } from '../../space/map/route'
import { credit, passiveRules } from '../abilities/queries'
import { afflict, conditionOn, drop } from '../afflict'
import { leaveMelee } from '../attack/leave-melee'
import { isOut } from '../bodies/body'
import { FULL_ROUND, spend, warnIfExhausted, type ActionCost } from '../economy'
import type { Fighter, Wng } from '../game'
import { fall } from '../harm'
import { canOnlyCrawl } from '../injuries/traumatic'
import { chooseDn, flatDn, passes, rollTest, testOf } from '../test'
import { strengthOf } from '../values'
import { engage } from './engage'
import { metresOf, tellSpeed, warnIfBarred } from './speed'

const RULE = 'wng.movement'

interface Pace {
  /** The distance, as a multiple of Speed. */
  times: number
  cost: ActionCost
  /**
   * Asks and rolls what this pace needs. Returns a multiple of Speed to replace `times`, or `nowhere` if the
   * move fails.
   */
  play?(mover: Fighter, difficult: boolean, ctx: Context): number | 'nowhere' | undefined
}

const PACES: Record<IdsOf<'wng.pace'>, Pace> = {
  walk: { times: 1, cost: ['movement'] },
  run: { times: 2, cost: ['movement', 'simple'] },
  sprint: { times: 3, cost: FULL_ROUND },
  sneak: { times: 0.5, cost: ['movement', 'combat'] },
  crawl: {
    times: 0.5,
    cost: ['movement'],
    play: (mover, _difficult, ctx) =>
      void (conditionOn(mover, 'prone') ?? afflict(mover, { id: 'prone' }, ctx)),
  },
  swim: { times: 0.5, cost: ['movement'], play: swim },
  climb: { times: 0.5, cost: ['movement'], play: climb },
  fly: {
    times: 1,
    cost: ['movement'],
    play(mover, _difficult, ctx) {
      const initial = conditionOn(mover, 'flying')?.value ?? 5
      const value = ctx.number({ name: 'height', text: say('wng.height'), initial, min: 0, max: 999 })
      if (value > 0) afflict(mover, { id: 'flying', value }, ctx)
      else drop(mover, 'flying')
      return undefined
    },
  },
}

type PaceId = keyof typeof PACES

export function metresAt(mover: Fighter, id: PaceId, times = PACES[id].times): number {
  const { flight, speed } = mover.creature
  return metresOf(mover, times, id === 'fly' ? (flight ?? speed) : speed)
}

/** The metres that a route takes from a pace. */
export function costOf(mover: Fighter, id: PaceId, { metres, cost }: Route): number {
  return id === 'fly' || effectsIn(passiveRules(mover), 'offset', 'terrain').length > 0 ? metres : cost
}

/** How it moves unless the GM says otherwise: on foot, at the least pace that covers the route. */
export function usualPace(mover: Fighter, route?: Route): PaceId {
  if (conditionOn(mover, 'flying')) return 'fly'
  if (conditionOn(mover, 'prone') || canOnlyCrawl(mover)) return 'crawl'
  if (!route) return 'walk'
  return (['walk', 'run'] as const).find((id) => metresAt(mover, id) >= costOf(mover, id, route)) ?? 'sprint'
}

/** `journey` is its way across a map. */
export function move(mover: Fighter, ctx: Context, journey?: Journey<Wng>): void {
  const { flight, speed } = mover.creature
  const options = keysOf(PACES).map((value) => ({
    value,
    text: say(`wng.pace.${value}`, { metres: metresAt(mover, value) }),
  }))
  const id = ctx.one({
    name: 'pace',
    rule: RULE,
    text: '',
    initial: usualPace(mover, journey),
    options,
  })
  tellSpeed(mover, false, ctx, id === 'fly' ? (flight ?? speed) : speed)
  const difficult = !journey && id !== 'fly' && isOnDifficultTerrain(mover, ctx)
  const pace = PACES[id]

  warnIfBarred(mover, id, ctx)
  if (id !== 'walk' && id !== 'crawl') warnIfExhausted(mover, ctx)
  spend(mover, pace.cost, ctx)
  setOff(mover, id, ctx)
  askToLeaveCover(mover, id !== 'walk' && id !== 'crawl', ctx)
  if (journey && conditionOn(mover, 'falling-back')) warnIfShortRetreat(mover, journey, ctx)
  else leaveMelee(mover, journey?.leaves ?? engagedWith(mover), ctx.at('leave'))
  if (isOut(mover)) return

  if (id !== 'swim') drop(mover, 'swimming')
  if (id !== 'fly') drop(mover, 'flying')
  const times = pace.play?.(mover, difficult, ctx) ?? pace.times
  const most = times === 'nowhere' ? 0 : metresAt(mover, id, difficult ? times / 2 : times)
  if (journey) checkPace(journey, costOf(mover, id, journey), most, ctx)
  if (times !== 'nowhere')
    ctx.report(RULE, say(`wng.pace.${id}`, { metres: journey?.metres ?? most }), 'plain')
  if (journey) engage(mover, journey.reaches, ctx)
  else chooseWhomItReaches(mover, ctx)
}

function warnIfShortRetreat(mover: Fighter, { metres }: Route, ctx: Context): void {
  const least = metresOf(mover, 0.5)
  if (metres < least) ctx.warn('wng.fall-back', say('map.short-retreat', { least }))
}

/** A move that an ability gives, for no action. */
export function moveFreely(mover: Fighter, id: keyof typeof PACES, ctx: Context): void {
  warnIfBarred(mover, id, ctx)
  setOff(mover, id, ctx)
  // The mover may well stay where it is, so it leaves a melee only if the GM says so.
  leaveMelee(mover, [], ctx.at('leave'))
  if (isOut(mover)) return
  tellSpeed(mover, false, ctx)
  const what = say(`wng.pace.${id}`, { metres: metresOf(mover, PACES[id].times) })
  ctx.report(RULE, say('status.gains', { who: mover.name, what }), 'plain')
  chooseWhomItReaches(mover, ctx)
}

function setOff(self: Fighter, pace: keyof typeof PACES, ctx: Context): void {
  activate('move', { self }, ctx.at('moving'))
  if (pace === 'sprint') activate('sprint', { self }, ctx.at('sprinting'))
}

function isOnDifficultTerrain(mover: Fighter, ctx: Context): boolean {
  if (!ctx.flag({ name: 'difficult', rule: RULE, text: say('wng.difficult'), initial: false })) return false
  const sure = effectsIn(passiveRules(mover), 'offset', 'terrain')[0]
  if (sure) credit(sure.active, ctx)
  return !sure
}

function chooseWhomItReaches(mover: Fighter, ctx: Context): void {
  const question = {
    name: 'reaches',
    rule: 'wng.engaged',
    text: say('wng.ends-engaged'),
    rare: true,
  } as const
  engage(mover, chooseSome(enemiesOf(mover), ctx, question), ctx)
}

function swim(mover: Fighter, difficult: boolean, ctx: Context): 'nowhere' | undefined {
  if (!conditionOn(mover, 'swimming')) afflict(mover, { id: 'swimming' }, ctx)
  if (ctx.flag({ name: 'under', rule: 'wng.hazards', text: say('wng.underwater'), initial: false })) {
    afflict(mover, { id: 'suffocating', rounds: 0 }, ctx)
  }
  if (!difficult || !ctx.flag({ name: 'tested', text: say('wng.skill.athletics'), initial: true }))
    return undefined
  if (passes(mover, 'athletics', chooseDn(ctx), RULE, ctx)) return undefined
  ctx.report(RULE, say('wng.no-headway', { who: mover.name }), 'plain')
  return 'nowhere'
}

function climb(mover: Fighter, _difficult: boolean, ctx: Context): number | 'nowhere' | undefined {
  const rule = 'wng.climb'
  if (!ctx.flag({ name: 'fast', rule, text: say('wng.climb-fast'), initial: false })) return undefined
  const options = (['none', 'simple', 'combat'] as const).map((value) => ({
    value,
    text: say(`wng.effort.${value}`),
  }))
  const effort = ctx.one({ name: 'effort', rule, text: '', initial: 'none', options })
  if (effort !== 'none') spend(mover, [effort], ctx)

  const dn = [
    ...flatDn(3),
    ...term(say(`wng.effort.${effort}`), { none: 0, simple: -1, combat: -2 }[effort], rule),
  ]
  if (rollTest(mover, testOf(mover, 'athletics', dn, rule), ctx).passed) return 1
  fall(
    mover,
    ctx.number({ name: 'height', text: say('wng.height'), initial: metresOf(mover, 0.5), min: 0, max: 999 }),
    ctx,
  )
  return 'nowhere'
}

export function jump(mover: Fighter, ctx: Context): void {
  const rule = 'wng.jump'
  const reach = { long: strengthOf(mover), high: Math.ceil(strengthOf(mover) / 4), step: 1 }
  const options = keysOf(reach).map((value) => ({
    value,
    text: say(`wng.jump.${value}`, { metres: reach[value] }),
  }))
  const kind = ctx.one({ name: 'kind', rule, text: '', initial: 'long', options })
  const difficult = isOnDifficultTerrain(mover, ctx)
  if (kind !== 'step') spend(mover, ['simple'], ctx)
  setOff(mover, 'walk', ctx)

  const made = kind === 'step' || passes(mover, 'athletics', chooseDn(ctx), rule, ctx)
  ctx.report(rule, made ? say(`wng.jump.${kind}`, { metres: reach[kind] }) : say('wng.falls-short'), 'plain')
  if (difficult && !passes(mover, 'athletics', 3, rule, ctx.at('landing'), say('purpose.footing')))
    afflict(mover, { id: 'prone' }, ctx)
}

export function fallBack(mover: Fighter, ctx: Context): void {
  setOff(mover, 'walk', ctx)
  for (const each of engagedWith(mover)) setEngaged(mover, each, false)
  afflict(mover, { id: 'falling-back', until: forTurns(mover, 0) }, ctx)
  ctx.report('wng.fall-back', say('wng.must-move', { metres: metresOf(mover, 0.5) }), 'plain')
}
