import { inject, type App, type InjectionKey } from 'vue'
import type { Language } from '@shared/locales/languages'
import { say, type MessageKey, type Param, type Text } from '@shared/locales/message'
import { translate } from '@shared/locales/translate'

interface Words {
  /** The app's own message. */
  $t(key: MessageKey, params?: Record<string, Param>): string
  /** Whatever the rules or the user said. */
  $say(text: Text): string
}

declare module 'vue' {
  interface ComponentCustomProperties {
    $t: Words['$t']
    $say: Words['$say']
  }
}

const WORDS: InjectionKey<Words> = Symbol('words')

/** `language` is read at each use, so the screen follows it live. */
export function installWords(app: App, language: () => Language): void {
  const words: Words = {
    $t: (key, params) => translate(language(), say(key, params)),
    $say: (text) => translate(language(), text),
  }
  Object.assign(app.config.globalProperties, words)
  app.provide(WORDS, words)
}

export function useWords(): Words {
  const words = inject(WORDS)
  if (!words) throw new Error('installWords has not run')
  return words
}
