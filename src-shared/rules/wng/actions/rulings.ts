import { say, type IdsOf } from '../../../locales/message'
import type { Ruling } from '../../fight/actions/definition'
import type { Context } from '../../fight/context'
import { chooseSome, isActing } from '../../fight/fighter'
import { isRunning, required } from '../../fight/scene'
import { othersOf } from '../../fight/sides'
import { engagedWith, setEngaged } from '../../space/engagement'
import { figureOf } from '../../space/map-rules'
import { driverOf } from '../../vehicles/aboard'
import { conditionOn } from '../afflict'
import { takeCover } from '../attack/cover'
import { bodyOf, isAlive, isOut } from '../bodies/body'
import type { Fighter, Wng } from '../game'
import { testCorruption } from '../soul/corruption'
import { chooseDn } from '../test'
import { interrupt } from '../turns'
import { isNimble, manoeuvre } from '../vehicles/piloting'
import { canEngage, engage } from './engage'
import { isPsyker } from '../values'
import { adjust } from './adjust'
import { requestTest } from './any-test'
import { fullDefence } from './defence'
import { deny } from './deny'
import { inflictDamage, applyHealing, enterHazard, inflictInjury, setCondition } from './inflict'
import { formMob, isNameless, splitMob } from './mobs'
import { adjustStealth, beFound, stealthOf } from './stealth'

const isHidden = (subject: Fighter): boolean => stealthOf(subject) !== undefined

export const RULINGS: Record<IdsOf<'wng.ruling'>, Ruling<Wng>> = {
  interrupt: {
    rule: 'wng.hold',
    common: true,
    offered: (each) => conditionOn(each, 'holding') && !isOut(each),
    play: interrupt,
  },
  damage: { rule: 'wng.damage', common: true, playAll: inflictDamage },
  test: { rule: 'wng.test', common: true, offered: isAlive, playAll: requestTest },
  condition: { rule: 'wng.conditions', common: true, playAll: setCondition },
  cover: { rule: 'wng.cover', offered: ({ combatant }) => combatant, playAll: takeCover },
  engage: {
    rule: 'wng.engaged',
    offered: (each) => each.combatant && canEngage(each) && !figureOf(each),
    play: chooseEngaged,
  },
  defend: {
    rule: 'wng.full-defence',
    offered: (each) => isRunning(each.situation) && !isActing(each) && isAlive(each),
    play: (each, ctx) => fullDefence(each, true, ctx),
  },
  weave: {
    rule: 'vehicle.wng-manoeuvres',
    offered: (each) => isRunning(each.situation) && isNimble(each) && driverOf(each),
    play: (vehicle, ctx) => manoeuvre(required(driverOf(vehicle), 'pilot'), vehicle, 'weaving', ctx),
  },
  deny: {
    rule: 'wng.deny',
    offered: (each) => isRunning(each.situation) && isPsyker(each),
    play: deny,
  },
  noise: { rule: 'wng.stealth', offered: isHidden, play: adjustStealth },
  found: { rule: 'wng.stealth', offered: isHidden, play: beFound },
  corruption: {
    rule: 'wng.corruption',
    offered: isAlive,
    playAll(testers, ctx) {
      const dn = chooseDn(ctx)
      for (const tester of testers) testCorruption(tester, dn, ctx.at(tester.id))
    },
  },
  hazard: { rule: 'wng.hazards', playAll: enterHazard },
  heal: { rule: 'wng.recovery', forVehicles: say('vehicle.repair'), playAll: applyHealing },
  injury: { rule: 'wng.dying', offered: (each) => bodyOf(each).keepsInjuries, play: inflictInjury },
  'form-mob': {
    rule: 'wng.mob',
    offered: (each) => isNameless(each) && isAlive(each) && !isOut(each),
    play: formMob,
  },
  'split-mob': {
    rule: 'wng.mob',
    offered: (each) => isNameless(each) && (each.state.mob?.size ?? 0) > 1,
    play: splitMob,
  },
  adjust: { play: adjust },
}

function chooseEngaged(subject: Fighter, ctx: Context): void {
  const others = othersOf(subject).filter(canEngage)
  const initial = engagedWith(subject).map(({ id }) => id)
  const engaged = chooseSome(others, ctx, { name: 'with', text: say('wng.engaged-with'), initial })
  for (const other of others) if (!engaged.includes(other)) setEngaged(subject, other, false)
  engage(subject, engaged, ctx)
  const what =
    engaged.length > 0
      ? say('wng.engaged-tag', { who: engaged.map(({ name }) => name) })
      : say('wng.disengaged')
  ctx.report('wng.engaged', say('status.gains', { who: subject.name, what }), 'plain')
}
