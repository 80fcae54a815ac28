import { computed, inject, onScopeDispose, provide, watchPostEffect, type InjectionKey, type Ref } from 'vue'
import { say, type Text } from '@shared/locales/message'
import type { Creature } from '@shared/rules/games'
import { creatureSchema } from '@shared/rules/schemas'
import type { z } from '@shared/schema'
import { useTranslation } from '../core/translation'

export interface FormState {
  creature: Creature
  player: boolean
  /** Text that cannot be read, or has not been added to its list yet, by the name of its field. */
  texts: Record<string, string>
  /** The keys of the abilities whose rules will go to the GM's library. */
  shared: string[]
}

/** What a creature's fields share. A field's name is its path in the creature, such as `weapons.0.rate`. */
export interface Form {
  readonly texts: FormState['texts']
  setText(name: string, text: string | undefined): void
  /** The schema's error for a field's value, if any. */
  faultAt(name: string): Text | undefined
  /** Removes a weapon, an ability or a part of a rule, and renumbers the `texts` keys of the entries after it. */
  removeEntry(name: string, entries: unknown[], index: number): void
  /** Callbacks with which the chip fields add their pending text. */
  beforeSave: Set<() => void>
}

const FORM: InjectionKey<Form> = Symbol('form')

export function provideForm(state: Ref<FormState>): Form {
  const issues = computed(() => creatureSchema.safeParse(state.value.creature).error?.issues ?? [])
  const form: Form = {
    get texts() {
      return state.value.texts
    },
    setText(name, text) {
      if (text === undefined) Reflect.deleteProperty(form.texts, name)
      else form.texts[name] = text
    },
    faultAt(name) {
      const issue = issues.value.find(({ path }) => `${path.join('.')}.`.startsWith(`${name}.`))
      return issue && describe(issue)
    },
    removeEntry(name, entries, index) {
      entries.splice(index, 1)
      const texts = Object.entries(form.texts).flatMap(([path, text]) => {
        const [place, ...rest] = path.slice(name.length + 1).split('.')
        const at = Number(place)
        if (!path.startsWith(`${name}.`) || at < index) return [[path, text] as const]
        return at === index ? [] : [[[name, at - 1, ...rest].join('.'), text] as const]
      })
      state.value.texts = Object.fromEntries(texts)
    },
    beforeSave: new Set(),
  }
  provide(FORM, form)
  return form
}

function describe(issue: z.core.$ZodIssue): Text {
  if (issue.code === 'too_big') return say('form.at-most', { n: Number(issue.maximum) })
  if (issue.code !== 'too_small') return say('form.bad-value')
  return issue.origin === 'string' ? say('form.empty') : say('form.at-least', { n: Number(issue.minimum) })
}

export function useFormIfAny(): Form | null {
  return inject(FORM, null)
}

export function useForm(): Form {
  const form = useFormIfAny()
  if (!form) throw new Error('This field needs a creature’s form around it')
  return form
}

export function onSave(commit: () => void): void {
  const { beforeSave } = useForm()
  beforeSave.add(commit)
  onScopeDispose(() => beforeSave.delete(commit))
}

/** Marks an input as invalid for as long as it has a fault. The form is not saved while one is marked. */
export function markFault(
  input: Readonly<Ref<HTMLInputElement | null>>,
  fault: () => Text | undefined,
): void {
  const { $say } = useTranslation()
  watchPostEffect(() => input.value?.setCustomValidity($say(fault() ?? '')))
}
