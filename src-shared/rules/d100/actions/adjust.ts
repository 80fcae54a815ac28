import { say } from '../../../locales/message'
import { ManualEdit } from '../../fight/actions/manual-edit'
import type { Context } from '../../fight/context'
import { removeCondition } from '../../fight/timer'
import { bodyOf } from '../bodies/body'
import { activeOn } from '../conditions/active'
import type { D100, Fighter } from '../game'
import { ammunitionOf, roundName } from '../gear/carried'
import { countsClips, setSpareClips, spareClips } from '../gear/clips'
import { STANDARD } from '../gear/schema'
import { setInitiative } from '../initiative'
import { fateLeft, fateMax } from '../wounds/fate'
import { checkFatigue } from '../wounds/fatigue'
import { markDead } from '../wounds/harm'

/** Lets the GM set a fighter's values by hand, and logs each change. */
export function adjust(subject: Fighter, ctx: Context): void {
  const { state, combatant } = subject
  const body = bodyOf(subject)
  const edit = new ManualEdit(subject, ctx)
  const wasDead = state.dead

  edit.identity()
  if (combatant && combatant.initiative !== null) {
    const initiative = edit.number('initiative', say('stat.initiative'), combatant.initiative, 999)
    if (initiative !== combatant.initiative) setInitiative(subject, initiative)
  }

  body.adjustGauge(subject, edit)
  if (!body.isInanimate) adjustPerson(subject, edit)
  offerRepair(subject, edit)
  offerClips(subject, edit)
  edit.uses()

  edit.report()
  if (state.dead && !wasDead) markDead(subject, ctx)
  checkFatigue(subject, ctx)
}

function adjustPerson(subject: Fighter, edit: ManualEdit<D100>): void {
  const { state } = subject
  state.fatigue = edit.number('fatigue', say('stat.fatigue'), state.fatigue, 99)
  if (fateMax(subject) > 0) {
    state.fateSpent =
      fateMax(subject) - edit.number('fate', say('stat.fate'), fateLeft(subject), fateMax(subject))
  }
  if (subject.player) {
    state.insanity = edit.number('insanity', say('stat.insanity'), state.insanity, 999)
    const corruption = edit.number('corruption', say('stat.corruption'), state.corruption ?? 0, 999)
    if (corruption !== (state.corruption ?? 0)) state.corruption = corruption
    state.xp = edit.number('xp', say('stat.xp'), state.xp, 999_999)
  }
  for (const { name, rule } of bodyOf(subject).marks(state))
    state[name] = edit.flag(name, say(`mark.${name}`), state[name], rule)
  const marine = edit.flag('marine', say('mark.marine'), state.marine ?? false, 'd100.cohesion')
  if (marine !== (state.marine ?? false)) state.marine = marine
}

function offerRepair(subject: Fighter, edit: ManualEdit<D100>): void {
  const { state } = subject
  const faults = activeOn(subject).filter(({ entry }) => entry.repairable)
  const worn =
    faults.length > 0 ||
    Object.keys(state.armourLost).length > 0 ||
    Object.values(state.weapons).some(({ trouble }) => trouble)
  if (!worn || !edit.flag('repair', say('mark.repaired'), false)) return
  for (const { self } of faults) removeCondition(subject, self)
  state.armourLost = {}
  for (const [id, { clips, loaded }] of Object.entries(state.weapons)) {
    if ((clips ?? loaded) === undefined) Reflect.deleteProperty(state.weapons, id)
    else state.weapons[id] = { fired: 0, clips, loaded }
  }
}

function offerClips(subject: Fighter, edit: ManualEdit<D100>): void {
  for (const weapon of subject.creature.weapons.filter((each) => countsClips(subject, each))) {
    for (const [index, round] of ammunitionOf(weapon).entries()) {
      const rated = say('status.rated', { what: weapon.name, rating: roundName(round.kind) })
      const text = say('reload.clips-of', { weapon: round.kind === STANDARD ? weapon.name : rated })
      const name = index === 0 ? `clips/${weapon.id}` : `clips/${weapon.id}/${index + 1}`
      setSpareClips(subject, weapon, round, edit.number(name, text, spareClips(subject, weapon, round), 99))
    }
  }
}
