import { say } from '@shared/locales/message'
import { grenadesLeft, troubleWith } from '@shared/rules/wng/attack/weapon-state'
import { blankCreature, blankVehicle, weaponsOf } from '@shared/rules/wng/creature'
import type { Wng } from '@shared/rules/wng/game'
import { DEFAULT_OPTIONS, OPTION_SET } from '@shared/rules/wng/options'
import { TABLES } from '@shared/rules/wng/tables/replaceable'
import { strengthOf, weaponName } from '@shared/rules/wng/values'
import LastingState from '../../party/LastingState.vue'
import type { Panels } from '../panels'
import ActionTokens from './ActionTokens.vue'
import AttributeStrip from './AttributeStrip.vue'
import CreatureEditor from './editor/CreatureEditor.vue'
import { lacksPowers, listedPowers } from './listed-powers'
import StatBlock from './StatBlock.vue'
import TargetFacts from './TargetFacts.vue'
import { tierIn } from './tier'
import { weaponProfile } from './weapon-text'

export const wngPanels: Panels<Wng> = {
  StatBlock,
  Profile: AttributeStrip,
  Tokens: ActionTokens,
  Facts: TargetFacts,
  Lasting: LastingState,
  Editor: CreatureEditor,

  weaponLines: (fighter) =>
    weaponsOf(fighter.creature).map((weapon) => {
      const trouble = troubleWith(fighter, weapon)
      const count = weapon.kind === 'grenade' ? `×${grenadesLeft(fighter, weapon)}` : undefined
      const ammo = weapon.kind === 'ranged' ? say('wng-panel.ammo', { n: fighter.state.ammo }) : count
      const note = trouble ? say(`wng.trouble.${trouble}`) : ammo
      const profile = weaponProfile(weapon, strengthOf(fighter))
      return { id: weapon.id, name: weaponName(weapon), profile, note, text: weapon.notes }
    }),
  lacksPowers,
  listedPowers,
  blankCreature,
  blankVehicle,
  defaultOptions: DEFAULT_OPTIONS,
  readings: OPTION_SET,
  tables: TABLES,
  group: { usualSize: 10, toggle: 'wng-panel.as-mob', size: 'wng.members', hint: 'wng-panel.add-hint' },
  tierOf: tierIn,
  chapters: ['wng', 'vehicle', 'map'],
}
