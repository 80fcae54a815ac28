import { computed, inject, provide, type InjectionKey, type Ref } from 'vue'
import {
  lookupIn,
  toLibrary,
  withoutRepeats,
  type Library,
  type LibraryAbility,
} from '@shared/bestiary/library'
import { abilitiesIn, nameKey, withNotedListed, type ListedAbility } from '@shared/bestiary/listed'
import type { WrittenAbility } from '@shared/rules/abilities/ability'
import type { Creature, System } from '@shared/rules/games'
import { useCampaign } from '../core/campaign/campaign'
import type { FormState } from '../editor/form'
import { readAbility } from './reading'

/** What the editors of a creature's abilities share. */
export interface AbilityForm {
  readonly system: System
  /** The library's abilities for the creature's game. */
  readonly stock: LibraryAbility[]
  inLibrary(ability: ListedAbility): LibraryAbility | undefined
  /** The library's record, if the ability takes its rules from it when it has none of its own. */
  inherited(ability: ListedAbility): LibraryAbility | undefined
  /** With its own rules, else the library's, else Muster's. */
  read(ability: ListedAbility): WrittenAbility
  /** Saving the form will give its rules to every namesake. */
  isShared(ability: ListedAbility): boolean
  share(ability: ListedAbility, shared: boolean): void
  /** What saving the form will put in the library. */
  sharedIn(creature: Creature): LibraryAbility[]
}

const ABILITY_FORM: InjectionKey<AbilityForm> = Symbol('ability form')

/** `settled` is the stat block as a campaign holds it. Its abilities had their turn at the library as they came in. */
export function provideAbilityForm(
  state: Ref<FormState>,
  library: () => Library,
  settled: () => Creature | undefined,
): AbilityForm {
  const campaign = useCampaign()
  const { system } = state.value.creature
  const lookup = computed(() => lookupIn(library()))
  const settledKeys = computed(() => {
    const creature = settled()
    return (creature ? abilitiesIn(withNotedListed(creature, Boolean)) : []).map((each) =>
      nameKey(system, each),
    )
  })

  const form: AbilityForm = {
    system,
    get stock() {
      return withoutRepeats(library().filter((each) => each.system === system))
    },
    inLibrary: (ability) => lookup.value(system, ability),
    inherited: (ability) =>
      settledKeys.value.includes(nameKey(system, ability)) ? undefined : form.inLibrary(ability),
    read(ability) {
      const rules = ability.rules ?? form.inherited(ability)?.rules
      return readAbility(state.value.creature, { ...ability, rules }, campaign.settings?.options)
    },
    isShared: (ability) => !!ability.rules && state.value.shared.includes(nameKey(system, ability)),
    share(ability, shared) {
      const key = nameKey(system, ability)
      state.value.shared = [...state.value.shared.filter((each) => each !== key), ...(shared ? [key] : [])]
    },
    sharedIn: (creature) =>
      withoutRepeats(
        abilitiesIn(creature)
          .filter(form.isShared)
          .map((each) => toLibrary(system, each)),
      ),
  }
  provide(ABILITY_FORM, form)
  return form
}

export function useAbilityForm(): AbilityForm {
  const form = inject(ABILITY_FORM)
  if (!form) throw new Error('This editor needs a creature’s form around it')
  return form
}
