import { say } from '../../../locales/message'
import { ManualEdit } from '../../fight/actions/manual-edit'
import type { Context } from '../../fight/context'
import { cureAll } from '../afflict'
import { grenadesLeft, weaponState } from '../attack/weapon-state'
import { bodyOf, isAlive } from '../bodies/body'
import type { Fighter, Wng } from '../game'
import { personalRuin, setPersonalRuin } from '../pools'
import { faithLeft, fullFaith, setFaith } from '../soul/faith'
import { valueOf } from '../values'

/** Lets the GM set a fighter's values by hand, and logs each change. */
export function adjust(subject: Fighter, ctx: Context): void {
  const { state, creature } = subject
  const edit = new ManualEdit(subject, ctx)
  edit.identity()
  bodyOf(subject).adjustGauge(subject, edit)
  if (isAlive(subject)) adjustSupplies(subject, edit)
  for (const weapon of creature.weapons.filter(({ kind }) => kind === 'grenade')) {
    const left = edit.number(
      `grenades-${weapon.id}`,
      weapon.name,
      grenadesLeft(subject, weapon),
      weapon.carried,
    )
    if (left !== grenadesLeft(subject, weapon)) weaponState(subject, weapon).thrown = weapon.carried - left
  }
  edit.uses()
  edit.report()
  if (state.wounds <= valueOf(subject, 'wounds')) cureAll(subject, 'dying', ctx)
}

function adjustSupplies(subject: Fighter, edit: ManualEdit<Wng>): void {
  const { state } = subject
  if (subject.player) state.wrath = edit.number('wrath', say('wng.pool.wrath'), state.wrath, 99)
  if (!subject.player && subject.combatant) {
    const from = personalRuin(subject)
    const to = edit.number('personal-ruin', say('wng-ability.personal-ruin'), from, 99)
    if (to !== from) setPersonalRuin(subject, to)
  }
  const corruption = edit.number('corruption', say('wng-soul.corruption'), state.corruption ?? 0, 999)
  if (corruption !== (state.corruption ?? 0)) state.corruption = corruption
  if (fullFaith(subject) > 0)
    setFaith(subject, edit.number('faith', say('wng-soul.faith'), faithLeft(subject), fullFaith(subject)))
  state.ammo = edit.number('ammo', say('wng.ammo'), state.ammo, 99)
}
