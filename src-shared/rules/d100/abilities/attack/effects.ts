import { say } from '../../../../locales/message'
import { numberOf } from '../../../abilities/amount'
import { termOf } from '../../../abilities/in-force'
import { defineEffect, type EffectKind } from '../../../abilities/vocabulary'
import { extraAttack, EXTRA_ATTACKS, type ExtraAttack } from '../../attack/extra-attack'
import type { D100 } from '../../game'

const effect = defineEffect<D100>()

export const ATTACK_EFFECTS: Record<string, EffectKind<D100>> = {
  attack: effect({
    name: 'd100-op.attack',
    text: 'd100-do.attack',
    params: {
      with: {
        kind: 'option',
        options: EXTRA_ATTACKS.map((value) => ({ value, text: say(`d100-with.${value}`) })),
      },
      modifier: { kind: 'number', optional: true, label: say('attack.modifier') },
    },
    apply({ with: how, modifier = 0 }, active, ctx) {
      extraAttack(active.moment, how as ExtraAttack, termOf(active, numberOf(modifier, active)), ctx)
    },
  }),
}
