import { best } from '../../lists'
import { say, signed } from '../../locales/message'
import { TONE_OF_BONUS } from '../abilities/bonus'
import { everyone } from '../fight/fighter'
import type { Gauge, FightNotice } from '../fight/rule-set'
import { isRunning, SIDES } from '../fight/scene'
import { conditionsOf } from '../fight/timer'
import { coverOf } from '../space/cover'
import { bodyOf } from './bodies/body'
import { isOut, lookUp } from './conditions/active'
import { describeWithTime } from './conditions/afflict'
import { yetToTestFear } from './fear'
import type { D100, D100Situation, Fighter } from './game'
import { magnitudeOf } from './horde/horde'
import { panicStageAt, panicDue, panicModifier } from './horde/panic'
import { fearRating, visibleFear } from './mind/fear-rating'
import { isSquadToTest } from './squad/dread'

export function gauge(fighter: Fighter): Gauge {
  return bodyOf(fighter).gauge(fighter)
}

export function tags(fighter: Fighter): FightNotice<D100>[] {
  const { mortal, fatigue } = fighter.state
  const { tag } = bodyOf(fighter)
  const notices = tag ? [tag] : []
  if (mortal) notices.push({ text: say('mark.mortal'), rule: 'horde.versus-mortals', tone: 'plain' })
  if (fatigue > 0)
    notices.push({ text: say('status.fatigue', { n: fatigue }), rule: 'd100.fatigue', tone: 'warning' })
  if (coverOf(fighter) > 0 && !isOut(fighter))
    notices.push({
      text: say('cover.tag', { n: coverOf(fighter) }),
      rule: 'd100.cover-damage',
      tone: 'plain',
    })
  for (const [index, condition] of conditionsOf(fighter).entries()) {
    // The tag of the power that it sustains stands for that power's bonus too.
    if (condition.sustainer?.startsWith(`${fighter.id}/`)) continue
    const entry = lookUp(fighter, condition.id)?.entry
    const action = { type: 'cure', who: fighter.id, condition: index } as const
    notices.push({
      text: describeWithTime(fighter, condition),
      rule: entry?.rule,
      tone: entry?.tone ?? (condition.bonus ? TONE_OF_BONUS : 'harm'),
      action,
    })
  }
  return notices
}

export function comingUp(situation: D100Situation): FightNotice<D100>[] {
  const all = everyone(situation)
  const standing = all.filter((each) => !isOut(each))
  return [
    ...(isRunning(situation) ? fearNotice(standing) : []),
    ...standing.flatMap(panicNotice),
    ...all.flatMap(upcomingFor),
    ...mortalsNotice(standing),
  ]
}

function upcomingFor(holder: Fighter): FightNotice<D100>[] {
  return conditionsOf(holder).flatMap((condition, index) => {
    const entry = lookUp(holder, condition.id)?.entry
    const text = entry?.ongoing && isOut(holder) ? undefined : entry?.comingUp?.(holder, condition)
    const crossable = condition.id === 'danger-zone'
    const action = crossable
      ? ({ type: 'cross', who: holder.id, condition: index } as const)
      : entry?.leadsTo && ({ type: 'manoeuvre', id: entry.leadsTo, who: holder.id } as const)
    const verb = entry?.leadsTo && say(`manoeuvre.${entry.leadsTo}`)
    return text ? [{ text, rule: entry?.rule, tone: 'warning', action, verb }] : []
  })
}

function panicNotice(horde: Fighter): FightNotice<D100>[] {
  const due = panicDue(horde)
  if (!due) return []
  const modifier = signed(panicModifier(panicStageAt(horde, magnitudeOf(horde))))
  const text = say(`soon.panic-${due}`, { who: horde.name, modifier })
  return [{ text, rule: 'horde.panic', tone: 'warning' }]
}

/** Only the worst Fear present is tested. */
function fearNotice(standing: Fighter[]): FightNotice<D100>[] {
  const worstOfSides = SIDES.toReversed().flatMap((side) => {
    const fearsome = standing.filter((each) => each.side === side && visibleFear(each) > 0)
    return best(fearsome, fearRating) ?? []
  })
  const due = worstOfSides.filter((source) => yetToTestFear(source).length > 0)
  return (due.length > 0 ? due : standing.filter(isSquadToTest).slice(0, 1)).map((source) => ({
    text: say('soon.fear', { who: source.name, rating: fearRating(source) }),
    rule: 'd100.fear',
    tone: 'warning',
    action: { type: 'ruling', id: 'fear', who: source.id },
  }))
}

function mortalsNotice(standing: Fighter[]): FightNotice<D100>[] {
  const party = standing.filter(({ side }) => side === 'party')
  const horde = standing.some(({ side, state }) => side !== 'party' && state.horde)
  if (!horde || party.length === 0 || !party.every(({ state }) => state.mortal)) return []
  return [{ text: say('soon.only-mortals'), rule: 'horde.versus-mortals', tone: 'warning' }]
}
